#pragma once

namespace tbn {

/// A current OpenGL 4.5 context that needs no display: on a GPU if there is one, else in software.
class HeadlessContext {
public:
    /// Throws Error if no driver gives one.
    HeadlessContext();
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;
    ~HeadlessContext();

private:
    void* display_ = nullptr;
};

}  // namespace tbn
