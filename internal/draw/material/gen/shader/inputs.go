package shader

// An input is a variable that the templates declare, with its name in each language.
type input struct {
	// gpu serves both GLSL and Kage.
	gpu, golang string
	// isByte is set if Go holds it from 0 to 255. Stages, and GPUs, see 0 to 1.
	isByte bool
	// perPixel is set if it changes within the software renderer's pixel loop.
	perPixel bool
}

func (in input) value() Value { return Value{&node{op: OpInput, input: &in}} }

func (in input) color() Color {
	channel := func(gpu, golang string) Value {
		return input{in.gpu + gpu, in.golang + golang, in.isByte, in.perPixel}.value()
	}
	return Color{channel(".r", "R"), channel(".g", "G"), channel(".b", "B"), channel(".a", "A")}
}

func particleByte(gpu, field string) Value {
	return input{gpu: gpu, golang: "p." + field, isByte: true}.value()
}

// A run is what one of a stage's functions did: the variables that it may change, and their new values.
type run struct {
	variables, results []Value
	discards           [][2]Value
	read               *Read
}

// Each of these calls a stage's function for one rate, if it has one.

func runParticle(s *Stage) (r run) {
	if s.Particle == nil {
		return r
	}
	p := Particle{
		Color:   input{gpu: "color", golang: "p.Color.", isByte: true}.color(),
		Erosion: particleByte("erosion", "Erosion"),
		Glow:    particleByte("glow", "Glow"),
		Tint:    input{gpu: "tint", golang: "tint"}.color(),
	}
	r.variables = p.Tint.channels()
	s.Particle(&p)
	r.results = p.Tint.channels()
	return r
}

func runVertexColor(s *Stage) (r run) {
	if s.VertexColor == nil {
		return r
	}
	v := VertexColor{Color: input{gpu: "color", golang: "color."}.color(), Tint: input{gpu: "tint", golang: "tint"}.color()}
	r.variables = v.Tint.channels()
	s.VertexColor(&v)
	r.results = v.Tint.channels()
	return r
}

func runVertex(s *Stage) (r run) {
	if s.Vertex == nil {
		return r
	}
	v := Vertex{Facing: input{gpu: "facing", golang: "facing"}.value(), Tint: input{gpu: "tint", golang: "tint"}.color()}
	r.variables = v.Tint.channels()
	s.Vertex(&v)
	r.results = v.Tint.channels()
	return r
}

func runFrames(s *Stage) (r run) {
	if s.Frames == nil {
		return r
	}
	f := Frames{
		Current: Sample(input{gpu: "texel", golang: "texels"}.value()),
		Next:    Sample(input{gpu: "next", golang: "next"}.value()),
		Mix:     particleByte("frameMix", "FrameMix"),
	}
	r.variables = []Value{Value(f.Current)}
	s.Frames(&f)
	r.results = []Value{Value(f.Current)}
	return r
}

func runPixel(s *Stage) (r run) {
	if s.Pixel == nil {
		return r
	}
	p := Pixel{
		Erosion: particleByte("erosion", "Erosion"),
		Tint:    input{gpu: "tint", golang: "tint", perPixel: true}.color(),
		Texel:   input{gpu: "texel", golang: "texel", isByte: true, perPixel: true}.color(),
	}
	r.variables = append(p.Tint.channels(), p.Texel.channels()...)
	s.Pixel(&p)
	r.results = append(p.Tint.channels(), p.Texel.channels()...)
	r.discards = p.discards
	return r
}
