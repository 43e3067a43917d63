package materialtest

import (
	"image"
	"math"
	"strings"

	"github.com/fxeditor/fxeditor/render"
)

// A Scene is a frame to draw over [Backdrop].
type Scene struct {
	// Name is unique in the table, and lists what is on.
	Name  string
	Frame render.Frame
	// Depth is what the renderer is to be handed, or nil.
	Depth *render.DepthMap
}

func scene(s shape, features ...feature) Scene {
	return Scene{
		Name:  describe(s, features),
		Frame: render.Frame{Camera: s.camera, Batches: []render.Batch{build(s, features...)}},
	}
}

func describe(s shape, features []feature) string {
	names := []string{s.name}
	for _, f := range features {
		names = append(names, f.name)
	}
	return strings.Join(names, ", ")
}

// then adds a batch.
func (s Scene) then(next shape, features ...feature) Scene {
	batch := build(next, features...)
	batch.Emitter = len(s.Frame.Batches)
	s.Frame.Batches = append(s.Frame.Batches, batch)
	s.Name += " then " + describe(next, features)
	return s
}

// withDepth adds a wall that slopes through the shapes, and stops short of the picture's top.
func (s Scene) withDepth() Scene {
	s.Name += " with a depth map"
	s.Depth = &render.DepthMap{Size: image.Pt(Size.X/2, Size.Y/2)}
	for y := range s.Depth.Size.Y {
		for x := range s.Depth.Size.X {
			distance := 4.4 + 1.8*float32(x)/float32(s.Depth.Size.X)
			if y < s.Depth.Size.Y/3 {
				distance = float32(math.Inf(1))
			}
			s.Depth.Distances = append(s.Depth.Distances, distance)
		}
	}
	return s
}

func (s Scene) withBloom() Scene {
	s.Name += " with bloom"
	s.Frame.Bloom = render.Bloom{Threshold: 0.7, Strength: 0.8, Radius: 0.5}
	return s
}

// unlit keeps the last batch out of the bloom, as a world does for an effect that has none.
func (s Scene) unlit() Scene {
	s.Name += " unlit"
	s.Frame.Batches[len(s.Frame.Batches)-1].SkipsBloom = true
	return s
}

// Scenes gives the table, newly built, so that a test may change it. Textures and meshes are shared.
func Scenes() []Scene {
	var all []Scene
	// Each is drawn on quads, where a fault is easiest to see, and on one other shape in turn.
	for i, features := range singleStages() {
		all = append(all, scene(quads, features...), scene(shapes[1+i%(len(shapes)-1)], features...))
	}
	for _, s := range []shape{spheres, rings} {
		for _, f := range []feature{fresnel(0), fresnel(1), fresnel(-0.8), displacement, sizeZ, shading, culling} {
			all = append(all, scene(s, f))
		}
	}
	most := []feature{
		scrolling, flow(render.ChannelRedGreen), detail(render.DetailMultiply, render.ChannelAlpha), gradientMap,
		mask(render.ChannelBlue), ownErosion, erosion, litEdge, fresnel(0.5), intensity, soft, displacement,
	}
	for _, s := range shapes {
		for _, last := range [][]feature{nil, {varying}} {
			mixed := scene(s, append(most, last...)...)
			mixed.Name = describe(s, append([]feature{{name: "most stages"}}, last...))
			all = append(all, mixed)
		}
	}
	bend := distortion(render.ChannelRedGreen, 0.3)
	return append(all,
		scene(spheres, vertexColors), scene(spheres, vertexColors, plain), scene(rings, plain, varying), scene(spheres, sizeZ, plain),
		scene(strip, repeats), scene(strip, ownErosion, intensity), scene(spheres, frames, intensity),
		scene(quads, blend(render.BlendSubtract), plain), scene(quads, blend(render.BlendOpaque), plain),

		scene(ridged), scene(spheres, solid), scene(spheres, solid, plain), scene(tilted, solid, erosion),
		scene(spheres, solid).then(strip3D, depthTested, plain).then(tilted, depthTested, gradientMap),
		scene(spheres, solid).then(strip3D, plain),

		scene(quads, plain).withDepth(), scene(spheres, plain).withDepth(), scene(quads, soft).withDepth(),
		scene(spheres, soft).withDepth(), scene(strip3D, soft).withDepth(), scene(spheres, solid).withDepth(),

		scene(spheres, plain).then(rings, bend, varying).then(strip3D, plain),
		scene(quads, bend).then(strip, bend), scene(tilted, bend).withDepth(),

		scene(quads, blend(render.BlendAdditive), plain).withBloom(), scene(quads, intensity).withBloom(),
		scene(quads, intensity, blend(render.BlendScreen)).then(strip, blend(render.BlendMultiply)).withBloom(),
		scene(quads, intensity).then(strip, blend(render.BlendSubtract), plain).withBloom(),
		scene(spheres, solid).then(tilted, depthTested, intensity).then(rings, bend).withDepth().withBloom(),
		scene(spheres, solid).unlit().then(tilted, depthTested, intensity).then(strip, intensity).unlit().withBloom(),
	)
}

func singleStages() [][]feature {
	all := [][]feature{
		{scrolling}, {rotation}, {polar}, {frames, scrolling}, {levels}, {nearest, scrolling}, {gradientMap}, {ownTexels}, {intensity}, {soft},
		{ownErosion}, {ownErosion, litEdge}, {erosion}, {erosion, ownErosion, litEdge}, {scrolling, varying},
		{flow(render.ChannelRedGreen)}, {flow(render.ChannelBlue)},
		{distortion(render.ChannelRedGreen, 0)}, {distortion(render.ChannelBrightness, 0.5)},
		{distortion(render.ChannelRedGreen, 0), mirroredDistortion},
	}
	for u := range render.WrapMirror + 1 {
		all = append(all, []feature{wrap(u, (u+1)%3)})
	}
	for channel := range render.ChannelBlue + 1 {
		all = append(all, []feature{alphaFrom(channel)}, []feature{mask(channel)}, []feature{detail(render.DetailBlend(channel%3), channel)})
	}
	for b := range render.BlendOpaque + 1 {
		all = append(all, []feature{blend(b), intensity})
	}
	return all
}
