// One instance is one quad of a Batch. Only its box is rasterised; the fragment shader finds the texels.
layout(location = 0) in ivec4 areas;  // box origin, box size, source origin, source size
layout(location = 1) in ivec4 planes; // u, v, ux, vx
layout(location = 2) in ivec4 rest;   // uy, vy, tint, flags
layout(location = 3) in ivec4 colourScaleIn;
layout(location = 4) in ivec4 colourOffsetIn;

uniform vec2 toClip;

flat out ivec4 plane;  // U and V at pixel (0, 0), then ux and vy
flat out ivec3 source; // origin, shift
flat out ivec2 turn;   // uy, vx
flat out ivec2 size;
flat out vec4 tint;
flat out ivec4 colourScale;
flat out ivec4 colourOffset;
flat out ivec2 copyOffset; // from a pixel to its texel, where one is copied to the other

ivec2 pair(int both) {
    return ivec2(both & 0xFFFF, both >> 16);
}

void main() {
    ivec2 origin = pair(areas.x);
    ivec2 corner = origin + pair(areas.y) * ivec2(gl_VertexID & 1, gl_VertexID >> 1);
    // Row 0 of the framebuffer is the top of the picture, so read-back needs no flip.
    gl_Position = vec4(vec2(corner) * toClip - 1.0, 0.0, 1.0);

    // This may wrap round, and wraps back when the fragment shader adds its own position.
    uvec2 start = uvec2(planes.xy) - uint(origin.x) * uvec2(planes.zw) - uint(origin.y) * uvec2(rest.xy);
    plane = ivec4(start, planes.z, rest.y);
    source = ivec3(pair(areas.z), rest.w & SHIFT_MASK);
    turn = ivec2(rest.x, planes.w);
    size = pair(areas.w);
    copyOffset = pair(areas.z) - origin;
    tint = vec4((ivec4(rest.z) >> ivec4(16, 8, 0, 24)) & 255);
    bool transformed = (rest.w & TRANSFORMED_FLAG) != 0;
    colourScale = transformed ? colourScaleIn : ivec4(65536);
    colourOffset = transformed ? colourOffsetIn : ivec4(0);
}
