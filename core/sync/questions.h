#pragma once

#include "core/merge/merge.h"

/// What the user may be asked about files. The texts are plain, never markup.
namespace scrollwork {

enum class Answer : std::uint8_t { Cancel, Save, Discard, Both, Theirs, Mine, Replace, Retry, SaveAs, Restore };

struct Question {
    enum class Kind : std::uint8_t {
        UnsavedChanges,
        SaveFailed,
        Clash,
        SheetClash,
        ReplaceDamaged,
        ReplaceAll,
        ExportRefused,
        Recover,
    };

    Kind kind;
    std::string title;
    std::string text;
    /// With their labels. Enter gives the first, and Escape gives Cancel, which is always there. A question that may
    /// come up while the user is typing has no "&" in its labels, so that no tool's key answers it.
    std::vector<std::pair<Answer, std::string>> choices;
};

Question unsavedChangesQuestion(const std::string& title);
Question saveFailedQuestion(const std::string& cause);
Question clashQuestion(const std::string& title, const MergedProject& merged,
                       const std::vector<std::string>& changedFiles);
Question sheetClashQuestion(const std::string& sheets);
Question replaceDamagedQuestion(const std::string& title, const std::vector<std::string>& failures);
Question replaceAllQuestion(const std::string& title, const std::vector<std::string>& failures,
                            const std::vector<std::string>& changedFiles);
Question exportRefusedQuestion(const std::string& cause, std::string_view backupFolder);
/// `keptAt` is in seconds since 1970.
Question recoverQuestion(const std::string& title, const std::string& source, std::int64_t keptAt, int otherWindows);

} // namespace scrollwork
