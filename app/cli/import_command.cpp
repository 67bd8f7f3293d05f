#include "app/cli/command.h"
#include "core/formats/wording.h"
#include "core/storage/disk.h"
#include "core/storage/save.h"

namespace scrollwork {
namespace {

ExitStatus runImport(const Invocation& call) {
    if (upperCase(utf8Of(call.operand(1).extension())) != upperCase(std::string(projectExtension)))
        throw UsageError(phrase("the project's name must end in ", projectExtension));
    saveProject(call.openProject(), call.operand(1));
    return ExitStatus::Done;
}

} // namespace

Command importCommand() {
    return {"import", "FILE OUT.scrollwork", "Saves FILE as a project.", 2, {}, runImport};
}

} // namespace scrollwork
