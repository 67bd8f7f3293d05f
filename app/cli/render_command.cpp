#include "app/cli/command.h"
#include "core/formats/wording.h"
#include "core/storage/disk.h"
#include "core/targets/render.h"

namespace scrollwork {
namespace {

ExitStatus runRender(const Invocation& call) {
    if (upperCase(utf8Of(call.operand(1).extension())) != ".PNG")
        throw UsageError("the picture's name must end in .png");
    const Project project = call.openProject();
    const Level& level = call.level(project);
    writeFile(call.operand(1), [&](const ByteSink& sink) { renderLevelPng(project, level, sink); });
    return ExitStatus::Done;
}

} // namespace

Command renderCommand() {
    return {"render", "FILE OUT.png [--level N]", "Draws a level's tile layers at 1:1.", 2, {levelOption()}, runRender};
}

} // namespace scrollwork
