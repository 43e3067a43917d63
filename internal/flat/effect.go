package flat

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/internal/base/suggest"
	"github.com/fxeditor/fxeditor/player"
	"github.com/fxeditor/fxeditor/render"
)

// A List is one of an effect's lists of names.
type List int32

// The lists. ListOwnName has one entry.
const (
	ListOwnName List = iota
	ListParameters
	ListTriggers
	ListEvents
	ListEmitters
	listCount
)

var listNouns = [listCount]string{ListParameters: "parameter", ListTriggers: "trigger", ListEmitters: "emitter"}

type effect struct {
	*player.Effect
	names      [listCount][]string
	parameters []player.Parameter
}

// Load reads a bundle, or an effect file that names no other file. Messages call it by the last part of name.
func (a *API) Load(data []byte, name string) (_ Handle, err error) {
	defer a.catch(0, &err)
	name = strings.Clone(path.Base(name))
	if name == "." || !fs.ValidPath(name) {
		name = "effect"
	}
	loaded, err := player.Load(singleFile{name, data}, name)
	if err != nil {
		return 0, &Error{CodeLoad, err.Error()}
	}
	e := &effect{Effect: loaded, parameters: loaded.Parameters()}
	e.names = [listCount][]string{
		ListOwnName: {loaded.Name()}, ListTriggers: loaded.Triggers(), ListEvents: loaded.EventNames(), ListEmitters: loaded.Emitters(),
	}
	for _, p := range e.parameters {
		e.names[ListParameters] = append(e.names[ListParameters], p.Name)
	}
	return a.add(e), nil
}

// index finds a name in a list, or says which was probably meant.
func (e *effect) index(list List, name string) (int, error) {
	i := slices.Index(e.names[list], name)
	if i < 0 {
		return 0, errorf(CodeName, "%q has no %s %q: %s", e.Name(), listNouns[list], suggest.Clip(name), suggest.Hint(name, e.names[list]))
	}
	return i, nil
}

// EffectInfo is what an effect says of itself, but for names.
type EffectInfo struct {
	PixelsPerUnit, Duration float64
	Dimensions              int32
	// Counts has the length of each List.
	Counts                  [listCount]int32
	Loops, Holds, HasCamera bool
	Camera                  render.Camera
}

// Describe gives an effect's info.
func (a *API) Describe(h Handle) (info EffectInfo, err error) {
	err = use(a, h, "effect", func(e *effect) error {
		info = EffectInfo{PixelsPerUnit: e.PixelsPerUnit(), Duration: e.Duration(), Dimensions: int32(e.Dimensions()), Loops: e.Loops()}
		info.Holds = e.Holds()
		info.Camera, info.HasCamera = e.Camera()
		for list, names := range e.names {
			info.Counts[list] = int32(len(names))
		}
		return nil
	})
	return info, err
}

// Name gives an entry of one of an effect's lists.
func (a *API) Name(h Handle, list List, index int) (name string, err error) {
	err = use(a, h, "effect", func(e *effect) error {
		if list < 0 || list >= listCount || index < 0 || index >= len(e.names[list]) {
			return errorf(CodeArgument, "list %d has no entry %d", list, index)
		}
		name = e.names[list][index]
		return nil
	})
	return name, err
}
