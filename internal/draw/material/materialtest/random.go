package materialtest

import (
	"math/rand/v2"

	"github.com/fxeditor/fxeditor/render"
)

// Random gives a scene of one or two batches, each with a mix of features. A seed always gives the same.
func Random(seed uint64) Scene {
	rng := rand.New(rand.NewPCG(seed, 0))
	anyShape := func() shape { return shapes[rng.IntN(len(shapes))] }
	s := scene(anyShape(), randomFeatures(rng)...)
	if rng.IntN(2) == 0 {
		s = s.then(anyShape(), randomFeatures(rng)...)
		// Two solids of one shape would fight for the same depth.
		for i := range s.Frame.Batches[1].Instances {
			s.Frame.Batches[1].Instances[i].Position[2] += 0.17
		}
		for i := range s.Frame.Batches[1].Strip3D {
			s.Frame.Batches[1].Strip3D[i].Position[2] += 0.17
		}
	}
	if rng.IntN(4) == 0 {
		s = s.withDepth()
	}
	if rng.IntN(4) == 0 {
		s = s.withBloom()
	}
	return s
}

func randomFeatures(rng *rand.Rand) (chosen []feature) {
	channel := func() render.Channel { return render.Channel(rng.IntN(int(render.ChannelBlue) + 1)) }
	vector := func() render.Channel { return max(channel(), render.ChannelRedGreen*render.Channel(rng.IntN(2))) }
	placement := []feature{scrolling, rotation, polar, wrap(render.Wrap(rng.IntN(3)), render.Wrap(rng.IntN(3)))}
	for _, f := range []feature{
		placement[rng.IntN(len(placement))], frames, alphaFrom(channel()), flow(vector()),
		detail(render.DetailBlend(rng.IntN(3)), channel()), gradientMap, mask(channel()), ownErosion, erosion, litEdge,
		fresnel(float32(rng.IntN(5)-2) / 2), intensity, soft, displacement, sizeZ, shading, culling, vertexColors,
		distortion(vector(), 0.6), blend(render.Blend(rng.IntN(int(render.BlendOpaque) + 1))), depthTested, varying,
	} {
		if rng.IntN(3) == 0 {
			chosen = append(chosen, f)
		}
	}
	return chosen
}

// Numbered gives one of [Scenes] or, past their end, a [Random] one, for a test that can pass only a number.
func Numbered(number int) Scene {
	all := Scenes()
	if number < len(all) {
		return all[number]
	}
	return Random(uint64(number - len(all)))
}
