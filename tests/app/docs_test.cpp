#include <regex>

#include <gmock/gmock.h>

#include "renderer/base/text.hpp"
#include "renderer/scene/catalog.hpp"
#include "renderer/scene/settings.hpp"
#include "tests/support/sandbox.hpp"

namespace tbn::test {
namespace {

using testing::HasSubstr;

std::vector<Path> documents() {
    std::vector<Path> files = listFolder(sourceFolder() / "docs");
    std::erase_if(files, [](const Path& file) { return extensionOf(file) != ".md"; });
    files.push_back(sourceFolder() / "README.md");
    return files;
}

/// With no display here, a command that would open the window draws its picture instead.
constexpr const char* preamble = R"(set -ex
tbnlab() {
    case "${1-}" in
    render | probe | list | technique | check | convert | bake | --*help | --version) "$0" "$@" ;;
    *) "$0" render --output window.png "$@" ;;
    esac
}
)";

/// Runs each `sh` block. A block fenced as "```glsl NAME" or "```json NAME" is first saved under that name.
TEST(Docs, EveryCommandRuns) {
    int blocks = 0;
    for (const Path& document : documents()) {
        const TempFolder folder;
        std::filesystem::copy(sourceFolder() / "assets", folder / "assets", std::filesystem::copy_options::recursive);
        const std::string text = replaceAll(readText(document), "```", "\1");
        const std::vector<std::string_view> pieces = split(text, '\1');
        std::string script = preamble;
        for (std::size_t i = 1; i < pieces.size(); i += 2) {
            const std::size_t lineEnd = pieces[i].find('\n');
            const std::vector<std::string_view> fence = split(pieces[i].substr(0, lineEnd), ' ');
            if (fence.size() == 2) folder.write(fence[1], pieces[i].substr(lineEnd + 1));
            if (fence[0] != "sh") continue;
            script += pieces[i].substr(lineEnd + 1);
            ++blocks;
        }
        const Outcome outcome = run({"sh", "-c", script, programPath()}, folder.path());
        EXPECT_EQ(outcome.status, 0) << document << "\n" << outcome.err;
    }
    EXPECT_GT(blocks, 10);
}

TEST(Docs, EveryLinkLeadsToAFile) {
    const std::regex link(R"(\]\(([^):#]+)[#)])");
    for (const Path& document : documents()) {
        const std::string text = readText(document);
        for (auto match = std::sregex_iterator(text.begin(), text.end(), link); match != std::sregex_iterator();
             ++match) {
            EXPECT_TRUE(std::filesystem::exists(document.parent_path() / match->str(1))) << document << match->str(1);
        }
    }
}

TEST(Docs, EverySettingAndLessonIsDescribed) {
    const std::string text =
        readText(sourceFolder() / "docs/usage.md") + readText(sourceFolder() / "docs/techniques.md");
    for (const std::string& name : catalog().lessons) EXPECT_THAT(text, HasSubstr(fmt::format("`{}`", name)));
    for (const std::string& name : catalog().techniques) {
        for (const Parameter& parameter : loadTechnique(name)->parameters) {
            if (parameter.group == Parameter::Group::PointLight && !parameter.name.starts_with("point1")) continue;
            EXPECT_NE(text.find(fmt::format("`{}`", parameter.name)), std::string::npos) << parameter.name;
        }
    }
}

}  // namespace
}  // namespace tbn::test
