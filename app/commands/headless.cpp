#include <chrono>
#include <future>

#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include "app/commands/commands.hpp"
#include "app/commands/console.hpp"
#include "app/commands/view_options.hpp"
#include "app/platform/headless_context.hpp"
#include "renderer/base/error.hpp"
#include "renderer/content/library.hpp"
#include "renderer/content/stand_in.hpp"
#include "renderer/draw/renderer.hpp"
#include "renderer/image/codecs.hpp"
#include "renderer/scene/catalog.hpp"

// `render` and `probe`: the two commands that draw with no display.
namespace tbn {
namespace {

using Json = nlohmann::ordered_json;

/// Reads the scene's files while the driver starts, then hands both to `use`.
template <typename Use>
ExitStatus withRenderer(const Scene& scene, const Use& use) {
    startWorkers();
    Library library;
    Progress progress(progressPrinter());
    std::future<Stage> reading = std::async(std::launch::async, [&] { return library.prepare(scene, progress); });
    const HeadlessContext context;
    Renderer renderer;
    const Stage stage = reading.get();
    clearProgress();
    for (const Notice& notice : stage.notices()) printWarning(notice.textWithOptions());
    use(renderer, stage);
    return ExitStatus::Done;
}

/// Swings the camera to and fro. Returns the median milliseconds of a frame, then those of each pane's technique.
std::vector<double> timeFrames(Renderer& renderer, Scene scene, const Stage& stage, int frames) {
    using Clock = std::chrono::steady_clock;
    const View start = viewOf(scene, stage);
    std::vector<std::vector<double>> times(1 + scene.shownPanes());
    for (int frame = 1; frame <= frames; ++frame) {
        scene.camera = start.orbited({0.03 * std::sin(0.3 * frame + 0.1), 0}).camera();
        const Clock::time_point before = Clock::now();
        const std::vector<double>& costs = renderer.draw(scene, stage).costMilliseconds;
        glFinish();
        times[0].push_back(std::chrono::duration<double, std::milli>(Clock::now() - before).count());
        for (std::size_t pane = 0; pane < costs.size(); ++pane) times[pane + 1].push_back(costs[pane]);
    }
    std::vector<double> medians;
    for (std::vector<double>& series : times) {
        std::ranges::sort(series);
        medians.push_back(series[frames / 2]);
    }
    return medians;
}

void printFrameTimes(Renderer& renderer, const Scene& scene, const Stage& stage, int frames) {
    const std::vector<double> times = timeFrames(renderer, scene, stage, frames);
    for (std::size_t i = 0; i < times.size(); ++i) {
        fmt::print("{}: {:.3f} ms\n", i == 0 ? "frame" : stage.panes[i - 1].technique->name, times[i]);
    }
    const StandIns standIns = standInsFor(stage, {}, Progress());
    const double dragged =
        standIns.empty() ? times[0] : timeFrames(renderer, scene, withStandIns(stage, standIns), frames)[0];
    fmt::print("frame with stand-ins: {:.3f} ms\n", dragged);
}

void refuseToOverwriteInput(const Path& output, const Scene& scene, const Stage& stage) {
    std::vector<Path> inputs = filesOf(scene);
    for (const FileStamp& stamp : stage.stamps) inputs.push_back(stamp.path);
    for (const Stage::Pane& pane : stage.panes) {
        for (const ImageSource& image : pane.subject->geometry->model.images) inputs.push_back(image.path);
    }
    for (const Path& input : inputs) {
        std::error_code missing;
        if (!std::filesystem::equivalent(input, output, missing)) continue;
        throw Error("{}: the picture would overwrite a file that it is made from. Choose another name.",
                    output.string());
    }
}

Json jsonOf(Numbers numbers) {
    // A shader's floats have no more digits than this, unless the camera's place was added to them.
    for (double& x : numbers) x = std::abs(x) < 1000 ? std::stod(fmt::format("{:.7g}", x)) : x;
    if (numbers.size() == 1) return numbers[0];
    if (numbers.size() != 9) return numbers;
    Json rows;
    for (auto row = numbers.begin(); row != numbers.end(); row += 3) rows.push_back(Numbers(row, row + 3));
    return rows;
}

}  // namespace

Action renderCommand(CLI::App& command) {
    struct Options {
        ViewOptions view;
        std::string output;
        int frames = 0;
    };
    const auto options = std::make_shared<Options>();
    command.add_option("-o,--output", options->output, "The picture to write")->required()->type_name("FILE.png");
    options->view.declare(command);
    command.add_option("--frames", options->frames, "Then orbits for this many frames and prints their cost")
        ->check(CLI::Range(1, 100000));
    return [options] {
        const Path output = options->output;
        requirePngPath(output);
        const Scene scene = options->view.sceneFrom(plainScene());
        return withRenderer(scene, [&](Renderer& renderer, const Stage& stage) {
            refuseToOverwriteInput(output, scene, stage);
            const Picture& picture = renderer.draw(scene, stage);
            writeFile(output, encodePng(picture.target.read(scene.transparent)));
            if (const auto& difference = picture.difference) {
                fmt::print("difference: {} over {} pixels\n", difference->text(), difference->pixels);
            }
            if (options->frames > 0) printFrameTimes(renderer, scene, stage, options->frames);
        });
    };
}

Action probeCommand(CLI::App& command) {
    struct Options {
        ViewOptions view;
        std::string pixel;
    };
    const auto options = std::make_shared<Options>();
    command.add_option("--pixel", options->pixel, "Counted from the top left of a pane")->required()->type_name("X,Y");
    options->view.declare(command);
    return [options] {
        const glm::ivec2 pixel = parsePair("--pixel", options->pixel);
        const Scene scene = options->view.sceneFrom(plainScene());
        return withRenderer(scene, [&](Renderer& renderer, const Stage& stage) {
            Json panes;
            for (const Probe& probe : renderer.probe(scene, stage, pixel)) {
                Json values = Json::object();
                for (const Probe::Reading& reading : probe.readings) values[reading.name] = jsonOf(reading.numbers);
                const std::string& technique = stage.panes[panes.size()].technique->name;
                panes.push_back({{"technique", technique}, {"hit", probe.hit}, {"values", values}});
            }
            const Json report{{"pixel", {pixel.x, pixel.y}}, {"panes", panes}};
            fmt::print("{}\n", report.dump(2, ' ', false, Json::error_handler_t::replace));
        });
    };
}

}  // namespace tbn
