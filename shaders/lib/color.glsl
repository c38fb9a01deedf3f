vec3 srgb_from_linear(vec3 c) {
    return mix(1.055 * pow(max(c, 0.0031308), vec3(1.0 / 2.4)) - 0.055, 12.92 * c, lessThanEqual(c, vec3(0.0031308)));
}

// A shaded colour as it goes to the screen.
vec3 display_color(vec3 color) {
    color = clamp(color, 0.0, 1.0);
    return ENCODE_OUTPUT ? srgb_from_linear(color) : color;
}
