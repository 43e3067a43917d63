package settingsform

import (
	"cmp"
	"image"
	"reflect"
	"strings"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/internal/assets/builtin"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

func textureLines(b binding[effect.Texture]) []line {
	tile := newCell(b.settingRef, "", func() *textureTile {
		var tile *textureTile
		tile = newTextureTile(func() { showTextures(tile, b) })
		return tile
	}, func(tile *textureTile) { tile.show(b.form.w.Assets(), textureInUse(b)) })
	if _, err := b.form.w.Assets().Texture(b.get()); err != nil {
		tile.help = "This texture cannot be used: " + err.Error() + ". Click to find it, or to choose another."
	}
	return []line{b.line(tile)}
}

// textureInUse gives the texture that is drawn. A trail or ribbon with none of its own falls back to the
// emitter's, and then to the line. A mesh or ring has a default of its own.
func textureInUse(b binding[effect.Texture]) effect.Texture {
	emitters := b.form.w.Effect().Emitters
	if index, ok := document.EmitterIndex(b.path); ok && index < len(emitters) && b.setting.Key == "bandTexture" {
		return cmp.Or(b.get(), emitters[index].Texture, effect.BuiltinPrefix+"line")
	}
	if b.setting.Key == "texture" && strings.HasSuffix(string(b.path.Parent()), "]") {
		return cmp.Or(b.get(), playback.DefaultTexture(&b.emitter().Render))
	}
	return b.get()
}

func chooseTexture(b binding[effect.Texture], name effect.Texture) {
	before := b.get()
	tryTexture(b, name)
	relink(b.settingRef, string(before), string(name))
}

// tryTexture sets the texture and, where the old frames cannot suit it, the frames beside it.
func tryTexture(b binding[effect.Texture], name effect.Texture) {
	edits := textureEdits(b, name)
	for _, path := range b.paths()[1:] {
		edits = append(edits, textureEdits(bind[effect.Texture](b.form.refAt(path)), name)...)
	}
	changeApart(b.settings, edits...)
}

func textureEdits(b binding[effect.Texture], name effect.Texture) []edit {
	edits := []edit{{b.path, name}}
	grid := builtinGrid(name)
	isFile := name != "" && !strings.HasPrefix(string(name), effect.BuiltinPrefix)
	frames, hasFrames := sibling[effect.Frames](b.settingRef)
	if hasFrames && b.setting.Key == "texture" && name != b.get() && (!isFile || builtinGrid(b.get()).Count() > 1) && !reflect.DeepEqual(frames.get(), grid) {
		edits = append(edits, edit{frames.path, grid})
		if sequence, ok := sibling[effect.Sequence](b.settingRef); ok {
			var all effect.Sequence
			for frame := range grid.Columns * grid.Rows {
				all = append(all, frame)
			}
			edits = append(edits, edit{sequence.path, all})
		}
	}
	return edits
}

// builtinGrid gives the frames of an animated built-in texture, and none for any other.
func builtinGrid(name effect.Texture) effect.Frames {
	if short, ok := strings.CutPrefix(string(name), effect.BuiltinPrefix); ok {
		if columns, rows := builtin.Grid(short); columns*rows > 1 {
			return effect.Frames{Columns: columns, Rows: rows}
		}
	}
	return effect.Frames{}
}

// sibling finds the setting that holds a T in the same section as at.
func sibling[T any](at settingRef) (binding[T], bool) {
	for _, other := range at.form.fieldsOf(at.path.Parent()) {
		if other.setting.Type == reflect.TypeFor[T]() {
			return bind[T](other), true
		}
	}
	return binding[T]{}, false
}

// siblingTexture gives the pixels of the texture in the same section as at, or of its placeholder.
func siblingTexture(at settingRef) *image.RGBA {
	var name effect.Texture
	if texture, ok := sibling[effect.Texture](at); ok {
		name = texture.get()
	}
	texture, _ := at.form.w.Assets().Texture(name) // The texture's own line reports a fault.
	return texture.Image()
}
