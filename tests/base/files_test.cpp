#include "renderer/base/files.hpp"

#include <gmock/gmock.h>
#include <sys/resource.h>

#include "renderer/base/text.hpp"
#include "tests/support/sandbox.hpp"

namespace tbn::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Files, TextLosesItsByteOrderMarkAndCarriageReturns) {
    const TempFolder folder;
    EXPECT_EQ(readText(folder.write("a.txt", "\xEF\xBB\xBFone\r\ntwo\rthree\n")), "one\ntwo\nthree\n");
}

TEST(Files, ANewFileNeverReplacesAnOldOne) {
    const TempFolder folder;
    const Path path = folder.write("a.txt", "old");
    EXPECT_FALSE(writeNewFile(path, Bytes(3)));
    EXPECT_EQ(readText(path), "old");
}

TEST(Files, AWriteThatRunsOutOfRoomLeavesTheOldFileAndNothingElse) {
    const TempFolder folder;
    const Path path = folder.write("a.txt", "old");
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit small{1000, before.rlim_max};
    setrlimit(RLIMIT_FSIZE, &small);
    const std::string message = errorOf([&] { writeFile(path, Bytes(5000)); });
    setrlimit(RLIMIT_FSIZE, &before);

    EXPECT_THAT(message, HasSubstr("a.txt: cannot be written"));
    EXPECT_EQ(readText(path), "old");
    EXPECT_THAT(listFolder(folder.path()), ElementsAre(path));
}

TEST(Files, OnePastTheLimitIsRefusedUnread) {
    const TempFolder folder;
    const Path path = folder.write("huge.glb", "");
    std::filesystem::resize_file(path, limits::fileBytes + 1);
    EXPECT_THAT(errorOf([&] { return readFile(path); }), HasSubstr("past the limit"));
}

TEST(Text, ANearMissIsSuggestedAndAFarOneGetsTheList) {
    const std::vector<std::string> known = {"bump_scale", "gloss"};
    EXPECT_EQ(suggestion("BumpScale", known), "Did you mean \"bump_scale\"?");
    EXPECT_EQ(suggestion("weather", known), "Choose from: bump_scale, gloss.");
}

}  // namespace
}  // namespace tbn::test
