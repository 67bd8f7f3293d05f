#include "core/storage/git_setup.h"

#include "core/formats/file_error.h"
#include "core/storage/disk.h"
#include "core/text/words.h"

#include <QFileInfo>
#include <QProcess>

namespace scrollwork {

void setUpMergeDriver(const std::filesystem::path& folder, const std::filesystem::path& program) {
    const std::filesystem::path file = folder / ".gitattributes";
    if (isLink(file))
        throw FileError(utf8Of(file), Words::tr("this is a link, which git ignores"));
    // Git expands % signs, and then gives the command to a shell.
    const QString quoted = "'" + QFileInfo(program).filePath().replace("'", R"('\'')").replace('%', "%%") + "'";
    QProcess git;
    git.start("git", {"-C", QFileInfo(folder).filePath(), "config", "--local", "merge.scrollwork.driver",
                      quoted + " merge %O %A %B"});
    if (!git.waitForFinished())
        throw FileError("git", git.errorString().toStdString());
    if (git.exitStatus() != QProcess::NormalExit || git.exitCode() != 0)
        throw FileError(utf8Of(folder),
                        Words::tr("git cannot store its settings here. Is this folder in a repository? (%1)")
                            .with(git.readAllStandardError().trimmed().toStdString()));

    // Copies often have their names in capitals.
    Bytes attributes = stampOf(file) ? readFile(file, mebibyte).bytes : Bytes();
    for (const std::string_view line : {"**/*.levels/*.json merge=scrollwork", "**/*.LEVELS/*.JSON merge=scrollwork",
                                        "*.scrollwork merge=scrollwork", "*.SCROLLWORK merge=scrollwork"})
        if (asText(attributes).find(line) == std::string_view::npos)
            append(attributes, concat(attributes.empty() || attributes.back() == '\n' ? "" : "\n", line, '\n'));
    if (!fileHolds(file, attributes))
        writeFile(file, attributes);
}

} // namespace scrollwork
