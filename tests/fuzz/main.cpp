#include "tests/fuzz/parsers.h"
#include "tests/support/file_checks.h"

#include <iostream>

namespace {

const scrollwork::test::Parser* chosen = nullptr;

} // namespace

/// `scrollwork_fuzz --PARSER CORPUS [libFuzzer options]` adds the parser's seeds to CORPUS and fuzzes it. Without
/// arguments it lists the parsers.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    using namespace scrollwork;
    for (const test::Parser& parser : test::parsers()) {
        if (*argc < 3)
            std::cout << parser.name << '\n';
        else if ((*argv)[1] == "--" + std::string(parser.name))
            chosen = &parser;
    }
    if (!chosen)
        std::exit(*argc == 1 ? 0 : 2);

    test::FileTree seeds;
    for (const Bytes& seed : chosen->seeds()) {
        chosen->read(seed); // A seed that is refused would leave most of the parser unvisited.
        seeds.emplace("seed-" + std::to_string(seeds.size()), asText(seed));
    }
    test::writeTree((*argv)[2], seeds);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    scrollwork::test::failureOf([&] { chosen->read({data, data + size}); });
    return 0;
}
