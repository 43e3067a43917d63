package sheet

import (
	"encoding/json"
	"image"
	"io"

	"github.com/fxeditor/fxeditor/export/internal/marker"
	"github.com/fxeditor/fxeditor/internal/draw/frames"
)

// jsonPage is TexturePacker's "JSON (Hash)". Readers differ in the keys that they use, and skip the rest.
type jsonPage struct {
	// It comes first, since it has the mark.
	Meta   jsonMeta             `json:"meta"`
	Frames map[string]jsonFrame `json:"frames"`
	// Pixi looks an animation's frames up on its own page only.
	Animations map[string][]string `json:"animations"`
	// Phaser's multiatlas finds all pages here. The first has it even if it is the only one, so that one
	// loader serves layers of any length.
	Textures []jsonTexture `json:"textures,omitempty"`
}

type jsonFrame struct {
	Filename         string    `json:"filename"`
	Frame            jsonRect  `json:"frame"`
	Rotated          bool      `json:"rotated"`
	Trimmed          bool      `json:"trimmed"`
	SpriteSourceSize jsonRect  `json:"spriteSourceSize"`
	SourceSize       jsonSize  `json:"sourceSize"`
	Anchor           jsonPoint `json:"anchor"`   // Pixi and Phaser
	Pivot            jsonPoint `json:"pivot"`    // importers for Unity
	Duration         float64   `json:"duration"` // in milliseconds
}

type jsonTexture struct {
	Image  string      `json:"image"`
	Size   jsonSize    `json:"size"`
	Frames []jsonFrame `json:"frames"`
	Meta   jsonMeta    `json:"meta"` // multiatlas keeps nothing from outside its list
}

type jsonMeta struct {
	App           string       `json:"app"`
	Version       string       `json:"version"`
	Image         string       `json:"image"`
	Format        string       `json:"format"`
	Size          jsonSize     `json:"size"`
	Scale         string       `json:"scale"`
	FrameRate     float64      `json:"frameRate"`
	FrameCount    int          `json:"frameCount"`
	Loop          bool         `json:"loop"`
	Premultiplied bool         `json:"premultipliedAlpha"`
	BlendMode     frames.Blend `json:"blendMode"`
	Layers        []layer      `json:"layers"`
	StartTime     float64      `json:"startTime"`
	RelatedPages  []string     `json:"related_multi_packs,omitempty"`
}

type jsonRect struct {
	X int `json:"x"`
	Y int `json:"y"`
	jsonSize
}

type jsonSize struct {
	W int `json:"w"`
	H int `json:"h"`
}

type jsonPoint struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

func sizeOf(size image.Point) jsonSize { return jsonSize{size.X, size.Y} }

func rectOf(r image.Rectangle) jsonRect { return jsonRect{r.Min.X, r.Min.Y, sizeOf(r.Size())} }

// writeJSON describes one page.
func (a atlas) writeJSON(to io.Writer, number int) error {
	own := a.jsonTexture(number)
	described := jsonPage{
		Frames:     map[string]jsonFrame{},
		Animations: map[string][]string{},
		Meta:       own.Meta,
	}
	for _, frame := range own.Frames {
		described.Frames[frame.Filename] = frame
		described.Animations[a.name] = append(described.Animations[a.name], frame.Filename)
	}
	// Only the first page names the others, since it is the one that a game loads.
	if number == 0 {
		described.Textures = []jsonTexture{own}
		for other := 1; other < len(a.pages); other++ {
			described.Textures = append(described.Textures, a.jsonTexture(other))
			described.Meta.RelatedPages = append(described.Meta.RelatedPages, a.file(other, ".json"))
		}
	}
	encoder := json.NewEncoder(to)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", " ")
	return encoder.Encode(described)
}

func (a atlas) jsonTexture(number int) jsonTexture {
	texture := jsonTexture{Image: a.image(number), Size: sizeOf(a.pages[number].size)}
	texture.Meta = jsonMeta{
		App: marker.Text, Version: "1.0", Image: texture.Image, Format: "RGBA8888", Size: texture.Size, Scale: "1",
		FrameRate: a.fps, FrameCount: a.count(), Loop: a.loops, Premultiplied: a.premultiplied,
		BlendMode: a.blend, Layers: a.drawnLayers(), StartTime: a.start,
	}
	pivot := jsonPoint{a.pivot[0], a.pivot[1]}
	for _, p := range a.pages[number].places {
		texture.Frames = append(texture.Frames, jsonFrame{
			Filename: a.frameName(p.frame), Frame: rectOf(p.region()),
			Trimmed: p.kept.Size() != a.size, SpriteSourceSize: rectOf(p.kept), SourceSize: sizeOf(a.size),
			Anchor: pivot, Pivot: pivot, Duration: 1000 / a.fps,
		})
	}
	return texture
}
