#include "app/cli/command.h"
#include "app/player/player.h"
#include "core/flatten/flatten.h"
#include "core/formats/keys.h"
#include "core/formats/png.h"
#include "core/formats/wording.h"
#include "core/play/session.h"
#include "core/video/renderer.h"

#include <iostream>

namespace scrollwork {
namespace {

void printTraceLine(const PlaySession& session) {
    const PixelPos position = session.playerPosition();
    const PixelPos camera = session.state().camera.view(session.project().tileSize);
    const PlayStatus status = session.status();
    std::cout << R"({"frame": )" << session.frame() << R"(, "x": )" << position.x << R"(, "y": )" << position.y
              << R"(, "camera": [)" << camera.x << ", " << camera.y << R"(], "level": )"
              << session.project().levels.indexOf(session.level()) + 1 << R"(, "state": ")" << session.playerAction()
              << R"(", "score": )" << status.score << R"(, "lives": )" << status.lives << R"(, "collected": )"
              << status.collected << R"(, "deaths": )" << status.deaths << R"(, "blocks": )" << status.blocksUsed
              << R"(, "finished": )" << (status.finished ? "true" : "false") << "}\n";
}

void printEnding(const PlaySession& session) {
    const PixelPos position = session.playerPosition();
    const PlayStatus status = session.status();
    std::cout << "After " << counted(session.frame(), "frame") << ": ";
    if (status.finished)
        std::cout << "the game is finished";
    else
        std::cout << "level " << session.project().levels.indexOf(session.level()) + 1 << " at " << position.x << ", "
                  << position.y;
    std::cout << "; score " << status.score << ", " << counted(status.deaths, "death") << ".\n";
}

void playHeadless(const Invocation& call, PartialProject& source, LevelId level) {
    const std::vector<Input> inputs = decodeKeys(readFile(call.pathOption("input"), maxKeysBytes));
    const bool traces = call.options().isSet("trace");
    const bool draws = call.options().isSet("shot");
    const Project project = draws ? FlattenCache().flattened(source.project()) : source.project();

    // The scroller builds each frame on the one before, so the shot comes from drawing them all.
    PlaySession session(project, level);
    Renderer renderer(project);
    if (draws)
        renderer.draw(session.scene());
    for (const Input input : inputs) {
        session.step(input);
        if (std::exchange(level, session.level()) != session.level())
            source.need(level);
        if (traces)
            printTraceLine(session);
        if (draws)
            renderer.draw(session.scene());
    }

    if (draws) {
        const Bytes png = encodePng({renderer.frame(), shownColours(project, project.levels[session.level()])});
        writeFile(call.pathOption("shot"), png);
    }
    if (session.status().blocksFull && session.status().blocksUsed > 0)
        printProblems({{Severity::Warning, "The list of destroyed blocks is full, so no more can be destroyed."}});
    if (!traces)
        printEnding(session);
}

ExitStatus runPlay(const Invocation& call) {
    const QCommandLineParser& options = call.options();
    if (!options.isSet("input") && (options.isSet("trace") || options.isSet("shot")))
        throw UsageError("--trace and --shot need --input");
    if (options.isSet("shot"))
        requireFitPictureName(call.pathOption("shot"));

    PartialProject source(call);
    if (options.isSet("shot"))
        requireNoSource(call.pathOption("shot"), source.opened());
    const LevelId level = source.need(call.level(source.project()).id).id;
    if (options.isSet("input")) {
        playHeadless(call, source, level);
        return ExitStatus::Done;
    }
    // A game in a window must not come upon a damaged level half way through.
    source.needAll();
    std::string program = "scrollwork";
    int argc = 1;
    char* argv[] = {program.data(), nullptr};
    return ExitStatus(runPlayWindow(argc, argv, source.project(), level));
}

} // namespace

Command playCommand() {
    return {"play",
            "FILE [--level N] [--input KEYS] [--trace] [--shot OUT.png]",
            "Plays the game in a window, or with --input without one.",
            1,
            {levelOption(),
             {"input", "A replay: lines such as \"30 right\" and \"12 right+jump\".", "KEYS"},
             {"trace", "Prints a line of JSON for each frame."},
             {"shot", "Saves the last frame.", "OUT.png"}},
            runPlay};
}

} // namespace scrollwork
