// One instance is one quad of a Batch. It is rasterised generously; the fragment shader finds the pixels and texels.
layout(location = 0) in ivec4 areas;  // box origin, box size, source origin, source size; a placement starts with its centre
layout(location = 1) in ivec4 planes; // u, v, ux, vx; a placement has ux, uy, tint, sign
layout(location = 2) in ivec4 rest;   // uy, vy, tint, flags
layout(location = 3) in ivec4 colourScaleIn;
layout(location = 4) in ivec4 colourOffsetIn;

uniform vec2 toClip;

// Each of these costs time at every pixel, so pairs and the tint stay packed.
flat out ivec4 plane;  // U and V at pixel (0, 0), then ux and vy
flat out ivec2 turn;   // uy, vx
flat out ivec4 source; // origin, size, tint, shift
flat out ivec4 colourScale;
flat out ivec4 colourOffset;
flat out ivec2 copyOffset; // from a pixel to its texel, where one is copied to the other

// The fragment shader's pixel coordinates are too large by this much. They are the bits of the float 2^23 + n.
const int PIXEL_OFFSET = 0x4B000000;

ivec2 pair(int both) {
    return ivec2(both & 0xFFFF, both >> 16);
}

// Mirrors Placements.part.
ivec2 part(ivec2 steps, int fraction) {
    return ((steps >> 12) * fraction >> 4) + ((steps & 0xFFF) * fraction >> 16);
}

void main() {
    ivec2 side = ivec2(gl_VertexID & 1, gl_VertexID >> 1);
    ivec2 size = pair(areas.w);
#if PLACED
    // Mirrors Placements.expand.
    int flags = PLACED_SHIFT | UNCUT_FLAG;
    int tint = planes.z;
    ivec2 origin = areas.xy >> 16;
    ivec2 perX = ivec2(planes.x, -planes.y * planes.w);
    ivec2 perY = ivec2(planes.y, planes.x * planes.w);
    ivec2 toMiddle = 0x8000 - (areas.xy & 0xFFFF);
    ivec2 growth = sign(2 * sign(perX) + sign(perY));
    ivec2 start = (size << (PLACED_SHIFT - 1)) + part(perX, toMiddle.x) + part(perY, toMiddle.y) + growth * PLACED_BIAS;
#else
    int flags = rest.w;
    int tint = rest.z;
    ivec2 origin = pair(areas.x);
    ivec2 perX = planes.zw;
    ivec2 perY = rest.xy;
    ivec2 start = planes.xy;
#endif
    int shift = flags & SHIFT_MASK;

    vec2 corner = vec2(origin + pair(areas.y) * side);
#if PLACED || TURNED
    if ((flags & UNCUT_FLAG) != 0) {
        // Use the quad's own outline, with an eighth of a pixel to spare for the rounding of its corners.
        vec2 dx = vec2(perX);
        vec2 dy = vec2(perY);
        vec2 to = vec2((size << shift) * side - start) + (abs(dx) + abs(dy)) * 0.125 * vec2(2 * side - 1);
        corner = vec2(origin) + 0.5 + vec2(to.x * dy.y - to.y * dy.x, to.y * dx.x - to.x * dx.y) / (dx.x * dy.y - dx.y * dy.x);
    }
#endif
    // Row 0 of the framebuffer is the top of the picture, so read-back needs no flip.
    gl_Position = vec4(corner * toClip - 1.0, 0.0, 1.0);

    // This may wrap round, and wraps back when the fragment shader adds its own position.
    uvec2 first = uvec2(origin + PIXEL_OFFSET);
    plane = ivec4(uvec2(start) - first.x * uvec2(perX) - first.y * uvec2(perY), perX.x, perY.y);
    turn = ivec2(perY.x, perX.y);
    source = ivec4(areas.zw, tint, shift);
    copyOffset = pair(areas.z) - ivec2(first);
    bool transformed = (flags & TRANSFORMED_FLAG) != 0;
    colourScale = transformed ? colourScaleIn : ivec4(65536);
    colourOffset = transformed ? colourOffsetIn : ivec4(0);
}
