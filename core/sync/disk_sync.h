#pragma once

#include "core/storage/open.h"
#include "core/storage/recovery_folder.h"
#include "core/storage/sheet_reload.h"
#include "core/sync/questions.h"

namespace scrollwork {

/// A project as it came from a file, a sample or a dialog.
struct LoadedProject {
    Opened opened;
    std::filesystem::path source; ///< The file that was opened, if any.
    std::string title;
    bool isOnlyCopy = false; ///< It cannot be made again, so it counts as unsaved before any edit.
};

/// The state machine that keeps an open project, its files and its recovery copy in step. Its public functions are its
/// events. It has no widgets, timers or threads: its Host brings those, and sends no event during another.
class DiskSync {
public:
    enum class State : std::uint8_t {
        NoFiles,  ///< A sample, a new project or a foreign file.
        OnlyCopy, ///< The same, for work that would be lost even with no edit.
        InSync,   ///< The files are as they were last read or written.
        Outdated, ///< They have changed, and the user has put off the question.
        Damaged,  ///< Some cannot be read, so the open project is the only whole copy.
    };

    class Host {
    public:
        using Job = std::function<void(Progress&)>;

        virtual ~Host() = default;
        virtual const Project& project() const = 0;
        /// Starts again with another project and an empty history.
        virtual void replaceProject(const Project& project) = 0;
        /// One undo step, unless nothing changes. `notes` belong to it.
        virtual void editProject(const std::string& label, const Project& project,
                                 const std::vector<Problem>& notes) = 0;
        /// What any of DiskSync's const functions gives may have changed.
        virtual void syncChanged() = 0;
        virtual void notify(const std::string& message) = 0;
        virtual Answer ask(const Question& question) = 0;
        /// Empty if the user cancels.
        virtual std::filesystem::path chooseSaveFile() = 0;
        /// Shows what the job throws under `failureTitle`. Returns whether it ran to its end.
        virtual bool run(const std::string& title, const std::string& failureTitle, const Job& job) = 0;
    };

    DiskSync(Host& host, std::filesystem::path recoveryRoot);

    /// Takes the project without asking.
    void open(LoadedProject loaded);
    /// Offers to save unsaved work. False if the user would rather stay.
    bool confirmLeaving();
    /// The same, and then gives up the recovery copy.
    bool close();
    bool save();
    bool saveAs();
    /// Other programs may have changed the files. Each change is acted on once.
    void checkFiles();
    /// Takes in all sheets, even over what has been drawn since.
    void reloadAllSheets();
    /// Asks about each abandoned project until one is restored. False if there is none.
    bool offerRecovery();
    /// Gives the work of bringing the recovery copy up to date, for any one thread at a time. That throws FileError.
    std::function<void()> prepareRecoveryCopy();

    State state() const { return m_state; }
    /// What the open project must equal to count as saved. None if it cannot.
    std::optional<Project> savedProject() const;
    bool isModified() const { return savedProject() != m_host.project(); }
    /// The project file or, before there is one, the foreign file that was opened. May be empty.
    const std::filesystem::path& source() const { return m_source; }
    const std::string& title() const { return m_title; }
    /// Null until the project has files.
    const DiskSnapshot* snapshot() const { return m_snapshot ? &*m_snapshot : nullptr; }
    /// What there is to say about the files.
    std::vector<Problem> notes() const;

private:
    enum class FileGroup : std::uint8_t { ProjectAndLevels, Sheets };

    /// What the disk has now, or why it cannot be read.
    struct Reread {
        std::optional<Opened> disk;
        std::vector<std::string> failures;
        std::set<std::string> unreadable; ///< The listed paths of side files.
    };

    /// Shared with the thread that writes it. It is discarded at the end, unless it holds work that is still wanted.
    struct RecoveryCopy {
        std::unique_ptr<RecoveryFolder> folder;
        bool isWanted = true; ///< Only the destructor reads it.
        ~RecoveryCopy();
    };

    void enter(State state);
    void setSnapshot(const DiskSnapshot& snapshot, std::vector<Problem> notes);
    bool saveTo(std::filesystem::path file);
    bool resolveChangesBeforeSave();

    std::vector<std::string> pathsOf(FileGroup group) const;
    /// Whether any of them has changed since the last call.
    bool markSeen(FileGroup group);
    void reloadProject();
    Reread reread(const std::set<std::string>& replaced = {});
    Answer mergeWith(const Opened& disk);
    void reloadSheets(ReloadScope scope);

    bool restore(std::unique_ptr<RecoveryFolder>& abandoned);

    Host& m_host;
    State m_state = State::NoFiles;
    std::filesystem::path m_source;
    std::string m_title;
    Project m_saved;
    std::optional<DiskSnapshot> m_snapshot;
    std::map<FileGroup, std::vector<std::optional<FileStamp>>> m_seen;
    std::vector<Problem> m_notes;
    std::string m_damage;        ///< Why the files cannot be read.
    bool m_awaitsRepair = false; ///< The snapshot already accepts the damaged files, which the next save replaces.
    std::filesystem::path m_recoveryRoot;
    std::shared_ptr<RecoveryCopy> m_recovery = std::make_shared<RecoveryCopy>();
};

} // namespace scrollwork
