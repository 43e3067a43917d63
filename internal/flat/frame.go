package flat

import (
	"slices"

	"github.com/fxeditor/fxeditor/internal/draw/webgl"
	"github.com/fxeditor/fxeditor/render"
)

// frames has the last frame of each instance and world, and the numbers of what they name.
type frames struct {
	built   map[Handle]*builtFrame
	library library
	encoder webgl.Encoder
	// freed lists the effects that were freed but still play.
	freed []*effect
}

type builtFrame struct {
	frame *render.Frame
	// table is filled only when it is asked for.
	table []Batch
}

type drawable interface {
	Frame(render.Camera) *render.Frame
}

const drawableNoun = "instance or world"

// BuildFrame works out what a camera sees of an instance or a world. That frame, and each address within it, stays
// valid until the handle's next BuildFrame or Free.
func (a *API) BuildFrame(h Handle, camera render.Camera) (err error) {
	defer a.catch(h, &err)
	source, err := find[drawable](a, h, drawableNoun)
	if err != nil {
		return err
	}
	a.frames.keep(h, source.Frame(camera))
	return nil
}

func (f *frames) keep(h Handle, frame *render.Frame) {
	if f.built == nil {
		f.built = make(map[Handle]*builtFrame)
	}
	if f.built[h] == nil {
		f.built[h] = new(builtFrame)
	}
	f.built[h].frame = frame
}

func (a *API) lastFrame(h Handle) (*builtFrame, error) {
	if _, err := find[drawable](a, h, drawableNoun); err != nil {
		return nil, err
	}
	if built := a.frames.built[h]; built != nil {
		return built, nil
	}
	return nil, errorf(CodeArgument, "handle %d has no frame yet", h)
}

// A FrameInfo is what a frame has besides its batches.
type FrameInfo struct {
	View, Projection [16]float32
	Bloom            render.Bloom
}

// FrameInfo describes a handle's frame, for a picture aspect times as wide as it is high.
func (a *API) FrameInfo(h Handle, aspect float32) (_ FrameInfo, err error) {
	defer a.catch(0, &err)
	built, err := a.lastFrame(h)
	if err != nil {
		return FrameInfo{}, err
	}
	camera := &built.frame.Camera
	return FrameInfo{camera.ViewMatrix(), camera.ProjectionMatrix(aspect), built.frame.Bloom}, nil
}

// Commands gives what draws a handle's frame with WebGL, as package webgl describes. The next call replaces them.
func (a *API) Commands(h Handle, picture webgl.Picture) (_ Span, err error) {
	defer a.catch(0, &err)
	built, err := a.lastFrame(h)
	if err != nil {
		return Span{}, err
	}
	return spanOf(a.frames.encoder.Encode(built.frame, picture, &a.frames.library)), nil
}

// forgetFrames follows the freeing of an object.
func (a *API) forgetFrames(h Handle, object any) {
	f := &a.frames
	delete(f.built, h)
	switch object := object.(type) {
	case *effect:
		f.freed = append(f.freed, object)
	case *instance:
		if !slices.Contains(f.freed, object.effect) {
			return
		}
	}
	a.releaseUnused()
}

// effectOf gives the effect that an object is or plays, or nil.
func effectOf(object any) *effect {
	if playing, ok := object.(interface{ source() *effect }); ok {
		return playing.source()
	}
	e, _ := object.(*effect)
	return e
}

func (a *API) isPlayed(e *effect) bool {
	for _, object := range a.objects {
		if effectOf(object) == e {
			return true
		}
	}
	return false
}

// releaseUnused waits for a freed effect's last instance to go. Then it releases all that no other effect has a use for.
func (a *API) releaseUnused() {
	f := &a.frames
	before := len(f.freed)
	f.freed = slices.DeleteFunc(f.freed, func(e *effect) bool { return !a.isPlayed(e) })
	if len(f.freed) == before || len(f.library.numbered) == 0 {
		return
	}
	used := make(map[any]bool)
	for _, object := range a.objects {
		e := effectOf(object)
		if e == nil || used[e] {
			continue
		}
		used[e] = true
		textures, meshes := e.Assets()
		for _, texture := range textures {
			used[texture] = true
		}
		for _, mesh := range meshes {
			used[mesh] = true
		}
	}
	f.library.keepOnly(used)
}
