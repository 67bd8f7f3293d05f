#pragma once

#include "tests/support/scratch_folder.h"

#include <sys/stat.h>

#include <fstream>
#include <random>

namespace scrollwork::test {

/// What a power cut may leave of a folder, on the harshest disk that POSIX allows: each name that has changed since its
/// folder was synced is old or new by chance, and a file holds only what it held when it was synced.
class VolatileDisk {
public:
    explicit VolatileDisk(std::filesystem::path root) : m_root(std::move(root)) {
        look(m_root);
        for (auto& entry : m_nodes)
            sync(entry.second);
    }

    void noteSync(int descriptor) {
        struct stat status = {};
        fstat(descriptor, &status);
        look(m_root);
        if (m_nodes.contains(status.st_ino))
            sync(m_nodes[status.st_ino]);
    }

    FileTree afterPowerCut(std::mt19937& random) {
        FileTree files;
        collect(look(m_root), "", random, files);
        return files;
    }

private:
    using Names = std::map<std::string, ino_t>;

    struct Node {
        std::ifstream held; ///< Keeps its number from being given out again.
        std::filesystem::path path;
        bool isFolder = false;
        Names names;
        Names durableNames;
        std::string durableBytes;
    };

    static void sync(Node& node) {
        node.durableNames = node.names;
        node.durableBytes = node.isFolder ? "" : contentsOf(node.path);
    }

    ino_t look(const std::filesystem::path& path) {
        struct stat status = {};
        lstat(path.c_str(), &status);
        Node& node = m_nodes[status.st_ino];
        if (!node.held.is_open())
            node.held.open(path);
        node.path = path;
        node.isFolder = S_ISDIR(status.st_mode);
        node.names.clear();
        if (node.isFolder)
            for (const auto& entry : std::filesystem::directory_iterator(path))
                node.names[entry.path().filename()] = look(entry.path());
        return status.st_ino;
    }

    void collect(ino_t folder, const std::string& prefix, std::mt19937& random, FileTree& files) {
        const Node& node = m_nodes[folder];
        Names all = node.names;
        all.insert(node.durableNames.begin(), node.durableNames.end());
        for (const auto& entry : all) {
            const Names& version = random() % 2 ? node.names : node.durableNames;
            const auto kept = version.find(entry.first);
            if (kept == version.end())
                continue;
            if (m_nodes[kept->second].isFolder)
                collect(kept->second, prefix + entry.first + '/', random, files);
            else
                files[prefix + entry.first] = m_nodes[kept->second].durableBytes;
        }
    }

    std::filesystem::path m_root;
    std::map<ino_t, Node> m_nodes;
};

} // namespace scrollwork::test
