// A game's main loop on Scrollwork's engine, with a KEYS file for its keyboard and a PNG file for its screen.

#include "core/formats/keys.h"
#include "core/formats/png.h"
#include "core/play/session.h"
#include "core/storage/disk.h"
#include "core/storage/open.h"
#include "core/video/renderer.h"

#include <iostream>

using namespace scrollwork;

int main(int argc, char** argv) try {
    if (argc != 4) {
        std::cerr << "Usage: replay FILE KEYS OUT.png\n";
        return 2;
    }
    const Opened opened = openFile(argv[1]);
    for (const Problem& note : opened.notes)
        std::cerr << note.message << '\n';
    const Project& project = opened.project;

    PlaySession session(project, project.levels[0].id);
    Renderer renderer(project);
    renderer.draw(session.scene());
    // A game would read its keys and show its frame here, session.framesPerSecond() times a second.
    for (const Input input : decodeKeys(readFile(argv[2], maxKeysBytes))) {
        session.step(input);
        renderer.draw(session.scene());
        std::cout << session.frame() << ' ' << session.playerPosition().x << ' ' << session.playerPosition().y << '\n';
    }

    const Colours colours = shownColours(project, project.levels[session.level()]);
    writeFile(argv[3], encodePng({renderer.frame(), colours}));
} catch (const FileError& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
