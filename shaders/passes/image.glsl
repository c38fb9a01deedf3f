// An image, stored top row first, over the viewport.
#include "cover.glsl"

//@ fragment
layout(binding = 0) uniform sampler2D image;
uniform vec4 region = vec4(0.0, 0.0, 1.0, 1.0);  // The top left corner and the size of what is shown.

void main() {
    pixel_color = texture(image, region.xy + region.zw * vec2(viewport_uv.x, 1.0 - viewport_uv.y));
}
