#pragma once

#include "app/ui/actions.hpp"

namespace tbn::ui {

/// The bar at the top, and the small windows that it opens.
class Menus {
public:
    /// Returns the bar's height.
    float draw(Actions& actions);

private:
    void drawPopup(Actions& actions);

    glm::ivec2 screenshotSize_{3840, 2160};
};

}  // namespace tbn::ui
