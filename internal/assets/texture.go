package assets

import (
	"fmt"
	"image"
	"image/color"
	"strings"
	"sync"

	"github.com/fxeditor/fxeditor/internal/assets/builtin"
	"github.com/fxeditor/fxeditor/internal/assets/decode"
	"github.com/fxeditor/fxeditor/internal/base/suggest"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/render"
)

// softDot is the built-in texture of an emitter that names none.
const softDot = "dot"

// Texture gives the same texture for the same name, until its file changes. With an error it gives
// a placeholder, never nil.
func (s *Set) Texture(name effect.Texture) (*render.Texture, error) {
	texture, err := s.texture(string(name))
	if err != nil {
		return placeholder(), err
	}
	return texture, nil
}

func (s *Set) texture(name string) (*render.Texture, error) {
	if name == "" {
		return builtinTexture(softDot)
	}
	if short, ok := strings.CutPrefix(name, effect.BuiltinPrefix); ok {
		return builtinTexture(short)
	}
	return load(s, s.textures, name, decode.Texture)
}

// builtins are shared by all effects, so that a renderer holds each only once.
var builtins = sync.OnceValue(func() map[string]*sharedTexture {
	all := map[string]*sharedTexture{}
	for _, name := range builtin.Names() {
		all[name] = new(sharedTexture)
	}
	return all
})

type sharedTexture struct {
	mu sync.Mutex
	// texture is nil until it is decoded. A failure is not kept, since a host may fetch the file later.
	texture *render.Texture
}

func builtinTexture(name string) (*render.Texture, error) {
	shared, ok := builtins()[name]
	if !ok {
		return nil, fmt.Errorf("no built-in texture is called %q; %s", suggest.Clip(name), suggest.Hint(name, builtin.Names()))
	}
	shared.mu.Lock()
	defer shared.mu.Unlock()
	if shared.texture != nil {
		return shared.texture, nil
	}
	png, ok := builtin.Texture(name)
	if !ok {
		return nil, fmt.Errorf("the built-in texture %q has not been fetched", name)
	}
	var err error
	shared.texture, err = decode.Texture(png)
	return shared.texture, err
}

// placeholder is a chequerboard whose white squares show under any tint.
var placeholder = sync.OnceValue(func() *render.Texture {
	const side, square = 64, 16
	colors := [2]color.RGBA{{R: 255, B: 255, A: 255}, {R: 255, G: 255, B: 255, A: 255}}
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	for y := range side {
		for x := range side {
			picture.SetRGBA(x, y, colors[(x/square+y/square)%2])
		}
	}
	return render.NewTexture(picture)
})
