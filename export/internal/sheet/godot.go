package sheet

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/fxeditor/fxeditor/export/internal/marker"
	"github.com/fxeditor/fxeditor/internal/draw/frames"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A godotForm is how one major version of Godot spells a SpriteFrames resource.
type godotForm struct {
	format  int
	texture string // the class of an image
	id      string // from a number
	frame   string // from an id
	name    string // from a quoted string
	meta    string // from an offset and a list of layers
}

var godotForms = map[effect.GodotVersion]godotForm{
	effect.Godot3: {
		format: 2, texture: "Texture", id: "%d",
		frame: "SubResource(%s)", name: "%s", meta: "__meta__ = {\n\"offset\": %s,\n\"layers\": [%s]\n}\n",
	},
	effect.Godot4: {
		format: 3, texture: "Texture2D", id: `"%d"`,
		frame: `{"duration": 1.0, "texture": SubResource(%s)}`, name: "&%s", meta: "metadata/offset = %s\nmetadata/layers = [%s]\n",
	},
}

// godotBlendModes has the values of CanvasItemMaterial.BlendMode, which are the same in both versions.
var godotBlendModes = map[frames.Blend]int{frames.Normal: 0, frames.Add: 1, frames.Multiply: 3}

// writeGodot describes all pages. Their paths are relative, so the files may lie anywhere in a project.
func (a atlas) writeGodot(to io.Writer, form godotForm) error {
	id := func(index int) string { return fmt.Sprintf(form.id, index+1) }
	text := fmt.Appendf(nil, "[gd_resource type=\"SpriteFrames\" load_steps=%d format=%d]\n; %s\n\n",
		len(a.pages)+a.count()+1, form.format, marker.Text)
	for number := range a.pages {
		text = fmt.Appendf(text, "[ext_resource type=%q path=%s id=%s]\n",
			form.texture, godotString(a.image(number)), id(number))
	}
	var frames []string
	for number, page := range a.pages {
		for _, p := range page.places {
			// A margin's size is all that was trimmed, from both sides together.
			trimmed := a.size.Sub(p.kept.Size())
			text = fmt.Appendf(text, "\n[sub_resource type=\"AtlasTexture\" id=%s]\natlas = ExtResource(%s)\n", id(p.frame), id(number))
			text = fmt.Appendf(text, "region = Rect2(%d, %d, %d, %d)\n", p.at.X, p.at.Y, p.kept.Dx(), p.kept.Dy())
			text = fmt.Appendf(text, "margin = Rect2(%d, %d, %d, %d)\n", p.kept.Min.X, p.kept.Min.Y, trimmed.X, trimmed.Y)
			frames = append(frames, fmt.Sprintf(form.frame, id(p.frame)))
		}
	}
	text = fmt.Appendf(text, "\n[resource]\nanimations = [{\n\"frames\": [\n%s\n],\n\"loop\": %t,\n\"name\": %s,\n\"speed\": %s\n}]\n",
		strings.Join(frames, ",\n"), a.loops, fmt.Sprintf(form.name, godotString(a.name)), godotNumber(a.fps))
	// SpriteFrames has no pivot. This is the offset that puts it on a centred sprite's origin.
	offset := fmt.Sprintf("Vector2(%s, %s)",
		godotNumber((0.5-a.pivot[0])*float64(a.size.X)), godotNumber((0.5-a.pivot[1])*float64(a.size.Y)))
	var layers []string
	for _, l := range a.drawnLayers() {
		layers = append(layers, fmt.Sprintf(`{"name": %s, "blend_mode": %d}`, godotString(l.Name), godotBlendModes[l.BlendMode]))
	}
	text = fmt.Appendf(text, form.meta, offset, strings.Join(layers, ", "))
	_, err := to.Write(text)
	return err
}

var godotEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\r", `\r`, "\t", `\t`)

func godotString(text string) string { return `"` + godotEscapes.Replace(text) + `"` }

// godotNumber always has a point, without which Godot reads an integer.
func godotNumber(value float64) string {
	text := strconv.FormatFloat(value, 'f', -1, 32)
	if !strings.Contains(text, ".") {
		text += ".0"
	}
	return text
}
