#include "app/cli/command.h"
#include "core/targets/render.h"

namespace scrollwork {
namespace {

ExitStatus runRender(const Invocation& call) {
    requireFitPictureName(call.operand(1));
    PartialProject source(call);
    requireNoSource(call.operand(1), source.opened());
    const Project& project = source.project();
    const Level& level = source.need(call.level(project).id);
    const RenderedParts parts = call.options().isSet("objects") ? RenderedParts::WithObjects : RenderedParts::Tiles;
    writeFile(call.operand(1),
              [&](const ByteSink& sink) { renderLevelPng(project, level, sink, Progress::ignored(), parts); });
    return ExitStatus::Done;
}

} // namespace

Command renderCommand() {
    return {"render",
            "FILE OUT.png [--level N] [--objects]",
            "Draws a level's tile layers at 1:1.",
            2,
            {levelOption(), {"objects", "Also draws image layers, and objects that have a picture."}},
            runRender};
}

} // namespace scrollwork
