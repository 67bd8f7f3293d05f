#pragma once

#include "core/formats/bytes.h"
#include "core/formats/file_error.h"
#include "core/model/problem.h"
#include "tests/support/scratch_folder.h"

namespace scrollwork::test {

inline NamedBuffer bufferOf(const std::string& name, const std::string& contents) {
    return {name, Bytes(contents.begin(), contents.end())};
}

inline FileTree treeOf(const std::vector<NamedBuffer>& buffers) {
    FileTree files;
    for (const NamedBuffer& buffer : buffers)
        files[buffer.name] = asText(buffer.bytes);
    return files;
}

/// The paths that only one tree has, or that differ.
inline std::vector<std::string> differences(const FileTree& before, FileTree after) {
    for (const auto& [name, contents] : before)
        if (const auto [entry, isNew] = after.try_emplace(name); !isNew && entry->second == contents)
            after.erase(entry);
    std::vector<std::string> names;
    for (const auto& entry : after)
        names.push_back(entry.first);
    return names;
}

/// The message of the FileError that `action` throws.
template <class Action>
std::string failureOf(Action action) {
    try {
        action();
    } catch (const FileError& error) {
        return error.what();
    }
    return "no failure";
}

inline std::string messagesOf(const std::vector<Problem>& problems) {
    std::string messages;
    for (const Problem& problem : problems)
        messages += problem.message + '\n';
    return messages;
}

} // namespace scrollwork::test
