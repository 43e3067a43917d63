package player

import (
	"io/fs"
	"slices"
	"sync/atomic"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/internal/source"
	"github.com/fxeditor/fxeditor/render"
)

// An Effect is a loaded effect. Any goroutine may play it. It never changes, unless a [Watcher] loaded it.
type Effect struct {
	program atomic.Pointer[playback.Program]
}

func effectOf(program *playback.Program) *Effect {
	e := new(Effect)
	e.program.Store(program)
	return e
}

// Load reads an effect file or a bundle, with its textures. If the content is at fault, the error
// is an [effect.Problems] with all that is wrong.
func Load(files fs.FS, name string) (*Effect, error) {
	loaded, err := source.Load(files, name)
	if err != nil {
		return nil, err
	}
	program, problems := playback.Compile(loaded.File.Effect, loaded.Assets)
	if len(problems) > 0 {
		return nil, loaded.File.Locate(problems)
	}
	return effectOf(program), nil
}

// New readies an effect that was built in Go, and must not change afterwards. Its textures come
// from files, which may be nil if they are all built in.
func New(fx *effect.Effect, files fs.FS) (*Effect, error) {
	if problems := fx.Validate(); len(problems) > 0 {
		return nil, problems
	}
	if files == nil {
		files = noFiles{}
	}
	program, problems := playback.Compile(fx, assets.In(files, "."))
	if len(problems) > 0 {
		return nil, problems
	}
	return effectOf(program), nil
}

type noFiles struct{}

func (noFiles) Open(string) (fs.File, error) { return nil, fs.ErrNotExist }

// Name gives what the effect is called.
func (e *Effect) Name() string { return e.program.Load().Effect().Name }

// Emitters lists the emitters' names, in the order drawn.
func (e *Effect) Emitters() []string {
	emitters := e.program.Load().Effect().Emitters
	names := make([]string, len(emitters))
	for i := range emitters {
		names[i] = emitters[i].Name
	}
	return names
}

// PixelsPerUnit gives the size of one world unit in a 2D game, as the artist set it.
func (e *Effect) PixelsPerUnit() float64 { return e.program.Load().Effect().PixelsPerUnit }

// Camera gives the camera that the artist saved, if there is one.
func (e *Effect) Camera() (render.Camera, bool) { return playback.Camera(e.program.Load().Effect()) }

// Triggers lists the names that [Instance.Trigger] knows.
func (e *Effect) Triggers() []string { return e.program.Load().Effect().Triggers() }

// EventNames lists the names that the artist gave to what [Instance.Events] yields.
func (e *Effect) EventNames() []string { return e.program.Load().Effect().EventNames() }

// Parameters lists the values that a game can set.
func (e *Effect) Parameters() []effect.Parameter {
	return slices.Clone(e.program.Load().Effect().Parameters)
}

// Play starts an instance at time 0, with the file's seed unless it is given another.
func (e *Effect) Play(options ...Option) *Instance {
	in := &Instance{effect: e, playing: e.program.Load().Play()}
	in.apply(options)
	return in
}
