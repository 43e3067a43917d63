package flat

import (
	"testing/fstest"

	"github.com/fxeditor/fxeditor/player"
)

type effect struct{ *player.Effect }

// Load reads a bundle, or an effect file that names no other file. Messages call it name.
func (a *API) Load(data []byte, name string) (_ Handle, err error) {
	defer a.catch(0, &err)
	loaded, err := player.Load(fstest.MapFS{name: {Data: data}}, name)
	if err != nil {
		return 0, &Error{CodeLoad, err.Error()}
	}
	return a.add(&effect{loaded}), nil
}
