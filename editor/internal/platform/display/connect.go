package display

import (
	"errors"
	"io"
	"log"
	"os"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/fxeditor/fxeditor/internal/base/panics"
)

// Connect starts GLFW, or says that it cannot. Fyne would go on without it, and panic.
func Connect() error {
	// The binding only logs a failure to start, and panics at the next call.
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard)
	var err error
	caught := panics.Catch(func() {
		err = glfw.Init()
		glfw.GetMonitors()
	})
	if caught == nil && err == nil {
		return nil
	}
	message := "there is no display to open the editor on"
	if name := os.Getenv("DISPLAY"); name != "" {
		message += ": DISPLAY is " + name + ", which does not answer or refuses this user"
	}
	return errors.New(message)
}
