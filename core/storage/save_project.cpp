#include "core/storage/save_project.h"

#include "core/formats/file_stem.h"
#include "core/formats/letter_case.h"
#include "core/formats/project/manifest.h"
#include "core/storage/transaction.h"

namespace scrollwork {
namespace {

namespace fs = std::filesystem;

std::string normalPath(const std::string& listed) {
    return utf8Of(pathOfUtf8(listed).lexically_normal());
}

std::vector<std::string> pathsListedBy(const fs::path& projectFile) {
    if (!stampOf(projectFile))
        return {};
    const NamedBuffer file = readFile(projectFile, maxManifestSize);
    try {
        return decodeManifest(file).paths();
    } catch (const FileError&) {
        return {}; // With no readable previous version, no file is known to be ours.
    }
}

class ProjectWriter {
public:
    ProjectWriter(const Project& project, const fs::path& file, const DiskSnapshot* known, Progress& progress)
        : m_project(project), m_next{file, project}, m_last(known && known->file == file ? known : nullptr),
          m_progress(progress), m_transaction(file.parent_path(), progress) {
        if (known)
            m_next.placeholders = known->placeholders;
    }

    DiskSnapshot write() {
        const std::string name = utf8Of(m_next.file.filename());
        findOwnFiles(name);
        requireUnchanged(name);
        std::vector<SideKey> changed = sideKeysOf(m_project);
        std::erase_if(changed, [this](SideKey key) { return keep(key); });
        for (const SideKey& key : changed) {
            m_progress.report(&key - changed.data(), std::ssize(changed));
            writeSideFile(key);
        }
        put(name, encodeProjectFile(m_project, m_next.listings));
        removeLeftovers();
        m_progress.report(1, 1);
        m_transaction.commit();
        return std::move(m_next);
    }

private:
    /// Files whose names differ in letter case are ours only if the project was read from here.
    fs::path placeOf(const std::string& listed) const {
        return m_last ? m_next.placeOf(listed) : m_next.literalPathOf(listed);
    }
    std::string nameOnDisk(const std::string& listed) const {
        return utf8Of(placeOf(listed).lexically_relative(m_next.file.parent_path()));
    }
    std::string folderFor(SideKind kind) const {
        return concat(utf8Of(m_next.file.stem()), kind == SideKind::Level ? levelFolderExtension : artFolderExtension,
                      '/');
    }
    bool isOwnFolder(const std::string& folder, SideKind kind) const {
        const std::string own = folderFor(kind);
        return folder == own || (m_last && sameInAnyCase(folder, own) && placeOf(folder) == placeOf(own));
    }

    /// What the previous version listed in the two folders, and could read.
    void findOwnFiles(const std::string& name) {
        std::vector<std::string> listed;
        if (m_last) {
            for (const auto& [key, listing] : m_last->listings)
                if (!placeholderFor(m_last->placeholders, m_last->project, key))
                    listed.push_back(listing.path);
        } else {
            listed = pathsListedBy(m_next.file);
        }
        for (const std::string& path : listed) {
            const std::string folder = utf8Of(pathOfUtf8(normalPath(path)).parent_path()) + '/';
            if (isOwnFolder(folder, SideKind::Level) || isOwnFolder(folder, SideKind::TileSheet))
                m_own[normalPath(path)] = path;
        }
        m_own[name] = name;
        m_taken.insert(name);
    }

    void requireUnchanged(const std::string& path) const {
        if (!m_last || !m_own.contains(path))
            return;
        const std::optional<FileStamp> now = stampOf(placeOf(path));
        if (const auto then = m_last->stamps.find(m_own.at(path));
            now && (then == m_last->stamps.end() || then->second != now))
            throw ChangedOnDisk(utf8Of(placeOf(path)));
    }

    /// Lists the file again without touching it, if it holds what the project does.
    bool keep(SideKey key) {
        Listing listing;
        const Listing* last = lastListingOf(key);
        if (const Placeholder* placeholder = placeholderFor(m_next.placeholders, m_project, key)) {
            listing = placeholder->listing;
            listing.path = utf8Of(pathOfUtf8(listing.path).lexically_relative(m_next.file.parent_path()));
        } else if (last && hasTitleAsBefore(key) && !m_last->needRewriting.contains(key) &&
                   !m_last->isInOtherProjectsFolder(last->path) && sameSideFile(m_last->project, m_project, key) &&
                   stampOf(m_last->pathOf(key))) {
            listing = *last;
            // If it has been damaged, keeping it would mark the only whole copy as saved.
            if (m_last->hasChanged(listing.path))
                throw ChangedOnDisk(utf8Of(m_last->pathOf(key)));
        } else {
            return false;
        }
        const bool known = m_last && m_last->stamps.contains(listing.path);
        m_next.stamps[listing.path] = known ? m_last->stamps.at(listing.path) : stampOf(placeOf(listing.path));
        m_taken.insert(normalPath(listing.path));
        m_next.listings[key] = std::move(listing);
        return true;
    }

    const Listing* lastListingOf(SideKey key) const {
        return m_last && m_last->listings.contains(key) ? &m_last->listings.at(key) : nullptr;
    }
    bool hasTitleAsBefore(SideKey key) const { return sideTitle(m_last->project, key) == sideTitle(m_project, key); }

    void writeSideFile(SideKey key) {
        Listing& listing = m_next.listings[key];
        const Bytes bytes = encodeSideFile(m_project, key, listing);
        const std::string lastPath = lastListingOf(key) ? normalPath(lastListingOf(key)->path) : "";
        const auto isFree = [&](const std::string& path) {
            if (m_taken.contains(path))
                return false;
            // A link may lead anywhere, so it is written through only if this level or sheet was read from it.
            if (isLink(placeOf(path)))
                return key.kind != SideKind::Carried && m_own.contains(path) && path == lastPath;
            return m_own.contains(path) || !stampOf(placeOf(path)) || fileHolds(placeOf(path), bytes);
        };
        // A link keeps its name when its level is renamed, or its target would be left behind.
        if (m_own.contains(lastPath) && (hasTitleAsBefore(key) || isLink(placeOf(lastPath))))
            listing.path = lastPath;
        const std::string stem = folderFor(key.kind) + fileStemOf(sideTitle(m_project, key));
        const char* extension = key.kind == SideKind::Level ? ".json" : key.kind == SideKind::Carried ? ".bin" : ".png";
        for (int attempt = 1; listing.path.empty() || !isFree(listing.path); ++attempt)
            listing.path = stem + (attempt > 1 ? '-' + std::to_string(attempt) : "") + extension;
        m_taken.insert(listing.path);
        put(listing.path, bytes);
    }

    void put(const std::string& path, const Bytes& bytes) {
        const std::optional<FileStamp> stamp = stampOf(placeOf(path));
        if (fileHolds(placeOf(path), bytes)) {
            m_next.stamps[path] = stamp;
            return;
        }
        requireUnchanged(path);
        m_next.stamps[path] = m_transaction.write(nameOnDisk(path), bytes);
    }

    void removeLeftovers() {
        std::set<std::string> taken;
        for (const std::string& path : m_taken)
            taken.insert(foldedPath(pathOfUtf8(path)));
        for (const auto& own : m_own) {
            if (taken.contains(foldedPath(pathOfUtf8(own.first))))
                continue;
            requireUnchanged(own.first);
            m_transaction.remove(nameOnDisk(own.first));
        }
    }

    const Project& m_project;
    DiskSnapshot m_next;
    const DiskSnapshot* m_last;
    Progress& m_progress;
    Transaction m_transaction;
    std::map<std::string, std::string> m_own; ///< From the normal form of a path to the way that it was listed.
    std::set<std::string> m_taken;
};

} // namespace

DiskSnapshot saveProject(const Project& project, const fs::path& path, Progress& progress, const DiskSnapshot* known) {
    return ProjectWriter(project, fs::absolute(path).lexically_normal(), known, progress).write();
}

} // namespace scrollwork
