#include "core/targets/dos/dos_game.h"

#include "core/formats/dos/frame_list.h"
#include "core/formats/dos/name_list.h"
#include "core/formats/dos/names.h"
#include "core/formats/wording.h"

#include <QString>

#include <set>

namespace scrollwork {
namespace {

/// Separates accents from their letters, so that a DOS name drops only the accent.
std::string withAccentsApart(const std::string& title) {
    return QString::fromStdString(title).normalized(QString::NormalizationForm_KD).toStdString();
}

/// Gives files with different contents different names, ignoring letter case.
class GameFiles {
public:
    explicit GameFiles(const DosOrigin& origin)
        : m_origin(origin), m_reserved{dosGameFile, dosTitleFile, dosPauseFile} {
        for (const DosFile& file : origin.files)
            m_reserved.insert(upperCase(file.name));
    }

    const Bytes& kept(DosFileKind kind, const NameSource& nameSource) const {
        static const Bytes nothing;
        const DosFile* file = m_origin.find(kind, nameSource.owner);
        return file ? file->kept : nothing;
    }

    /// Empty if there is none that DOS could use.
    std::string originalName(DosFileKind kind, const NameSource& nameSource) const {
        const DosFile* file = m_origin.find(kind, nameSource.owner);
        return file && isDosName(file->name) ? file->name : "";
    }

    /// Fails if the name is taken by other bytes. Either way an equal file is not added twice.
    bool put(const std::string& name, const Bytes& bytes) {
        const auto same =
            std::ranges::find(m_files, upperCase(name), [](const NamedBuffer& file) { return upperCase(file.name); });
        if (same != m_files.end())
            return same->bytes == bytes;
        m_files.push_back({name, bytes});
        return true;
    }

    std::string add(DosFileKind kind, const NameSource& nameSource, const char* extension, const Bytes& bytes) {
        std::string name = originalName(kind, nameSource);
        if (!name.empty() && put(name, bytes))
            return name;
        const std::string title = name.empty() ? withAccentsApart(nameSource.title) : dosStemOf(name);
        for (int attempt = 1;; ++attempt)
            if (name = dosNameOf(title, extension, attempt); !m_reserved.contains(name) && put(name, bytes))
                return name;
    }

    /// The 1994 editor expects a sheet and its attributes to share a stem.
    void addSheet(const DosPlane& plane, const DosSheet& sheet, const Bytes& picture, std::vector<std::string>& names) {
        Bytes attributes = sheet.attributes;
        append(attributes, kept(plane.attributesKind, sheet.nameSource));
        const std::string name = add(plane.sheetKind, sheet.nameSource, ".PCX", picture);
        const std::string attributesName = upperCase(dosStemOf(name)) + ".ATT";
        const bool renamed = name != originalName(plane.sheetKind, sheet.nameSource);
        names.push_back(name);
        names.push_back(renamed && !m_reserved.contains(attributesName) && put(attributesName, attributes)
                            ? attributesName
                            : add(plane.attributesKind, {sheet.nameSource.owner, dosStemOf(name)}, ".ATT", attributes));
    }

    std::vector<NamedBuffer> take() { return std::move(m_files); }

private:
    const DosOrigin& m_origin;
    std::set<std::string> m_reserved; ///< In capitals: names that no new file may take.
    std::vector<NamedBuffer> m_files;
};

/// Pairs of colour and count that make 44 black rows, from which the game cuts its pause screen.
Bytes blankPauseScreen() {
    Bytes bytes;
    for (int halfRow = 0; halfRow < 2 * 44; ++halfRow)
        bytes.insert(bytes.end(), {0, 160});
    return bytes;
}

std::string addSprites(GameFiles& files, const DosSprites& sprites) {
    std::vector<std::string> names;
    for (const auto& [nameSource, frames] : sprites.lists)
        names.push_back(files.add(DosFileKind::SpriteList, nameSource, ".LST",
                                  encodeFrameList({frames, files.kept(DosFileKind::SpriteList, nameSource)})));
    return files.add(DosFileKind::SpriteIndex, sprites.nameSource, ".DAT",
                     encodeNameList(names, spriteIndexShape, files.kept(DosFileKind::SpriteIndex, sprites.nameSource)));
}

/// The game takes foreground tiles from the corner of any picture, so one file may have served as both sheets.
bool hasOneSheet(const GameFiles& files, const DosLevel& level) {
    const std::string name = files.originalName(DosFileKind::BackgroundSheet, level.background.nameSource);
    return !name.empty() && name == files.originalName(DosFileKind::ForegroundSheet, level.foreground.nameSource) &&
           level.background.pixels.copied(level.foreground.pixels.bounds()) == level.foreground.pixels;
}

} // namespace

std::vector<NamedBuffer> encodeDosGame(const DosGame& game, const DosOrigin& origin) {
    GameFiles files(origin);
    for (const CarriedFile& file : origin.carried)
        if (upperCase(file.name) == dosTitleFile || upperCase(file.name) == dosPauseFile)
            files.put(file.name, *file.bytes);
    files.put(dosPauseFile, blankPauseScreen());

    std::vector<std::string> names;
    for (const DosLevel& level : game) {
        names.push_back(files.add(DosFileKind::Map, level.nameSource, ".LEV", encodeDosMap(level.map)));
        const Bytes background = encodeDosSheet(level.background.pixels, level.background.colours);
        files.addSheet(dosBackground, level.background, background, names);
        files.addSheet(dosForeground, level.foreground,
                       hasOneSheet(files, level) ? background
                                                 : encodeDosSheet(level.foreground.pixels, level.foreground.colours),
                       names);
        names.push_back(addSprites(files, level.sprites));
    }
    const Bytes list = encodeNameList(names, gameListShape, files.kept(DosFileKind::Game, {}));
    if (const std::string name = files.originalName(DosFileKind::Game, {}); name.empty() || !files.put(name, list))
        files.put(dosGameFile, list);
    return files.take();
}

} // namespace scrollwork
