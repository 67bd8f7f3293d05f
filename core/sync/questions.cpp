#include "core/sync/questions.h"

#include "core/text/words.h"

#include <QDateTime>
#include <QLocale>

namespace scrollwork {
namespace {

using Kind = Question::Kind;

std::string bulletList(const std::vector<std::string>& lines, bool isPartial = false) {
    constexpr std::size_t mostLines = 6;
    std::string list;
    for (std::size_t index = 0; index < std::min(lines.size(), mostLines); ++index)
        list += concat(index > 0 ? "\n• " : "• ", lines[index]);
    return isPartial || lines.size() > mostLines ? list + "\n• " + ::scrollwork::Words::tr("and more") : list;
}

/// A layer's cells count as one.
std::string conflictList(const Conflicts& conflicts) {
    std::vector<std::string> lines;
    for (auto run = conflicts.listed.begin(); run != conflicts.listed.end();) {
        const auto next = std::find_if(run, conflicts.listed.end(), [&](const Conflict& each) {
            return each.level != run->level || each.subject != run->subject;
        });
        std::string line =
            run->level.empty() ? run->subject : ::scrollwork::Words::tr("“%1”: %2").with(run->level, run->subject);
        if (run->cell)
            line = (next - run > 1 ? ::scrollwork::Words::tr("%1, cell %2,%3 and others")
                                   : ::scrollwork::Words::tr("%1, cell %2,%3"))
                       .with(line, run->cell->x, run->cell->y);
        lines.push_back(line);
        run = next;
    }
    return bulletList(lines, conflicts.count > std::ssize(conflicts.listed));
}

Question whichSideQuestion(Kind kind, const std::string& text) {
    return {kind,
            Words::tr("Changed on Disk"),
            text,
            {{Answer::Cancel, Words::tr("Later")},
             {Answer::Theirs, Words::tr("Load Theirs")},
             {Answer::Mine, Words::tr("Keep Mine")}}};
}

Question replaceQuestion(Kind kind, const std::string& title, const std::vector<std::string>& failures,
                         const std::string& advice) {
    return {
        kind,
        Words::tr("Changed on Disk"),
        Words::tr("Part of “%1” can no longer be read from disk:\n%2\n\n%3").with(title, bulletList(failures), advice),
        {{Answer::Cancel, Words::tr("Cancel")}, {Answer::Replace, Words::tr("&Replace")}}};
}

} // namespace

Question unsavedChangesQuestion(const std::string& title) {
    return {Kind::UnsavedChanges,
            Words::tr("Unsaved Changes"),
            Words::tr("Save the changes to “%1”?").with(title),
            {{Answer::Save, Words::tr("&Save")},
             {Answer::Discard, Words::tr("&Don't Save")},
             {Answer::Cancel, Words::tr("Cancel")}}};
}

Question saveFailedQuestion(const std::string& cause) {
    return {Kind::SaveFailed,
            Words::tr("Not Saved"),
            Words::tr("The project was not saved. Your work is still open.\n\n%1").with(cause),
            {{Answer::Retry, Words::tr("&Retry")},
             {Answer::SaveAs, Words::tr("Save &As…")},
             {Answer::Cancel, Words::tr("Cancel")}}};
}

Question clashQuestion(const std::string& title, const MergedProject& merged,
                       const std::vector<std::string>& changedFiles) {
    const bool isClean = merged.project && merged.conflicts.count == 0;
    const std::string outlook = isClean
                                    ? Words::tr("They touch different things, so you can have both. Theirs are in:\n%1")
                                          .with(bulletList(changedFiles))
                                    : Words::tr("They clash in:\n%1").with(conflictList(merged.conflicts));
    const std::string onTop = merged.project && !isClean
                                  ? Words::tr("Both, Mine on Top drops their changes only where they clash. ")
                                  : Text("");
    Question question = whichSideQuestion(
        Kind::Clash,
        Words::tr("“%1” has changed on disk, and you have unsaved changes.\n\n%2\n\n%3Load Theirs drops all of "
                  "your unsaved changes, until you undo. After Keep Mine, saving replaces all of theirs.")
            .with(title, outlook, onTop));
    if (isClean)
        question.choices.insert(question.choices.begin(), {Answer::Both, Words::tr("Keep Both")});
    else if (merged.project)
        question.choices.emplace_back(Answer::Both, Words::tr("Both, Mine on Top"));
    return question;
}

Question sheetClashQuestion(const std::string& sheets) {
    return whichSideQuestion(
        Kind::SheetClash, Words::tr("Another program has repainted %1 where you have unsaved drawing.\n\nWhose version "
                                    "of those pictures do you want? Its changes to the others come in either way.")
                              .with(sheets));
}

Question replaceDamagedQuestion(const std::string& title, const std::vector<std::string>& failures) {
    return replaceQuestion(
        Kind::ReplaceDamaged, title, failures,
        Words::tr(
            "Replace that with what is open here, or cancel and use Save As? Changes to other files are not touched."));
}

Question replaceAllQuestion(const std::string& title, const std::vector<std::string>& failures,
                            const std::vector<std::string>& changedFiles) {
    return replaceQuestion(
        Kind::ReplaceAll, title, failures,
        Words::tr("Replace puts all that is open here in the project's place, and so drops what others "
                  "have changed in:\n%1\n\nTo keep both, cancel and use Save As.")
            .with(bulletList(changedFiles)));
}

Question exportRefusedQuestion(const std::string& cause, std::string_view backupFolder) {
    return {Kind::ExportRefused,
            Words::tr("Not Exported"),
            Words::tr("%1.\n\nNothing has been written. Replace goes ahead, and keeps the old files in %2.")
                .with(cause, backupFolder),
            {{Answer::SaveAs, Words::tr("&Another Folder…")},
             {Answer::Replace, Words::tr("&Replace")},
             {Answer::Cancel, Words::tr("Cancel")}}};
}

Question recoverQuestion(const std::string& title, const std::string& source, std::int64_t keptAt, int otherWindows) {
    const QString when = QLocale().toString(QDateTime::fromSecsSinceEpoch(keptAt), QLocale::ShortFormat);
    std::string text = Words::tr("Scrollwork stopped before “%1” was saved.\n\nYour work as of %2 has been kept.")
                           .with(title, when.toStdString());
    if (!source.empty())
        text += "\n\n" + source;
    if (otherWindows > 0)
        text +=
            "\n\n" + Words::tr("The work of %n more window(s) is kept too. File > Recover Unsaved Work offers it next.",
                               nullptr, otherWindows);
    return {Kind::Recover,
            Words::tr("Unsaved Work"),
            text,
            {{Answer::Restore, Words::tr("&Restore")},
             {Answer::Discard, Words::tr("Discard")},
             {Answer::Cancel, Words::tr("&Later")}}};
}

} // namespace scrollwork
