#pragma once

#include <imgui.h>

namespace tbn {

namespace colors {
inline const ImVec4 panel{0.086f, 0.092f, 0.108f, 1};
inline const ImVec4 text{0.90f, 0.91f, 0.93f, 1};
inline const ImVec4 faint{0.58f, 0.61f, 0.67f, 1};
inline const ImVec4 accent{0.36f, 0.62f, 0.95f, 1};
inline const ImVec4 code{0.55f, 0.80f, 1.00f, 1};
inline const ImVec4 good{0.50f, 0.82f, 0.56f, 1};
inline const ImVec4 warning{0.96f, 0.76f, 0.38f, 1};
inline const ImVec4 error{1.00f, 0.50f, 0.47f, 1};
}  // namespace colors

void applyTheme(float scale);

}  // namespace tbn
