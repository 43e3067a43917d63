package sheet

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/export/internal/output"
	"github.com/fxeditor/fxeditor/internal/draw/frames"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// drawn gives a patch of noise, with light beyond its alpha. Frame 0 is blank and frame 1 is full.
func drawn(_ context.Context, k int) *image.RGBA {
	frame := image.NewRGBA(image.Rect(0, 0, 24, 20))
	random := rand.New(rand.NewPCG(uint64(k), 0))
	patch := image.Rect(random.IntN(12), random.IntN(10), 12+random.IntN(12), 10+random.IntN(10))
	if k < 2 {
		patch = image.Rect(0, 0, 24*k, 20*k)
	}
	for y := patch.Min.Y; y < patch.Max.Y; y++ {
		for x := patch.Min.X; x < patch.Max.X; x++ {
			bits := random.Uint32()
			frame.SetRGBA(x, y, color.RGBA{uint8(bits), uint8(bits >> 8), uint8(bits >> 16), uint8(bits>>24) & 0xc0})
		}
	}
	return frame
}

func noise(count int) *frames.Sequence {
	return &frames.Sequence{
		Count: count, Size: image.Pt(24, 20), FPS: 25, Pivot: frames.Pivot{X: 6, Y: 15}, Loops: true,
		NewDrawer: func() frames.Drawer { return drawn },
	}
}

func written(t *testing.T, sequence *frames.Sequence, sheet effect.Sheet, path string) (warnings []string, err error) {
	t.Helper()
	var out output.Transaction
	defer out.Discard()
	if err = Write(t.Context(), sequence, sheet, path, &out); err == nil {
		_, err = out.Commit()
	}
	return out.Warnings(), err
}

func mustWrite(t *testing.T, sequence *frames.Sequence, sheet effect.Sheet, path string) {
	t.Helper()
	if _, err := written(t, sequence, sheet, path); err != nil {
		t.Fatal(err)
	}
}

func contents(t *testing.T, folder, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(folder, name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// readPage spells TexturePacker's keys afresh, so that a slip in the writer's is not shared.
type readPage struct {
	Frames map[string]struct {
		Frame, SpriteSourceSize, SourceSize struct{ X, Y, W, H int }
		Anchor, Pivot                       struct{ X, Y float64 }
	}
	Animations map[string][]string
	Meta       struct {
		Image, BlendMode string
		FrameRate        float64
		Loop             bool
		Related          []string `json:"related_multi_packs"`
	}
}

func read(t *testing.T, folder, name string) (page readPage) {
	t.Helper()
	if err := json.Unmarshal(contents(t, folder, name), &page); err != nil {
		t.Fatal(err)
	}
	return page
}

// cutOut gives an animation's frames, premultiplied, knowing only the JSON.
func cutOut(t *testing.T, folder, animation string, premultiplied bool) (frames []*image.RGBA) {
	t.Helper()
	for _, name := range append([]string{animation + ".json"}, read(t, folder, animation+".json").Meta.Related...) {
		page := read(t, folder, name)
		sheet, err := png.Decode(bytes.NewReader(contents(t, folder, page.Meta.Image)))
		if err != nil {
			t.Fatal(err)
		}
		for _, key := range page.Animations[animation] {
			f := page.Frames[key]
			frame := image.NewRGBA(image.Rect(0, 0, f.SourceSize.W, f.SourceSize.H))
			for i := range f.Frame.W * f.Frame.H {
				x, y := i%f.Frame.W, i/f.Frame.W
				c, _ := color.NRGBAModel.Convert(sheet.At(f.Frame.X+x, f.Frame.Y+y)).(color.NRGBA)
				if !premultiplied {
					times := func(channel uint8) uint8 { return uint8((int(channel)*int(c.A) + 127) / 255) }
					c.R, c.G, c.B = times(c.R), times(c.G), times(c.B)
				}
				frame.SetRGBA(f.SpriteSourceSize.X+x, f.SpriteSourceSize.Y+y, color.RGBA(c))
			}
			frames = append(frames, frame)
		}
	}
	return frames
}

func TestEveryFrameCutBackOutIsTheFrameDrawn(t *testing.T) {
	for name, sheet := range map[string]effect.Sheet{
		"grid":            {Layout: "grid", MaxSize: 4096},
		"grid on pages":   {Layout: "grid", MaxSize: 64, Padding: 3, Columns: 2},
		"packed":          {Layout: "packed", MaxSize: 4096},
		"packed on pages": {Layout: "packed", MaxSize: 50, Padding: 2, PowerOfTwo: true},
	} {
		t.Run(name, func(t *testing.T) {
			sheet.JSON, sheet.Bleed = true, true
			folder, whole := t.TempDir(), noise(13)
			blended, added := whole.Split()
			whole.Premultiplied = true
			cut := map[string][]*image.RGBA{}
			for name, sequence := range map[string]*frames.Sequence{"whole": whole, "blended": blended, "added": added} {
				mustWrite(t, sequence, sheet, filepath.Join(folder, name+".png"))
				cut[name] = cutOut(t, folder, name, sequence.Premultiplied)
				if len(cut[name]) != 13 {
					t.Fatalf("%s has %d frames, want 13", name, len(cut[name]))
				}
			}
			for k := range 13 {
				want, joined := drawn(t.Context(), k).Pix, cut["blended"][k].Pix
				for i, light := range cut["added"][k].Pix {
					if i%4 != 3 {
						joined[i] += light
					}
				}
				if !bytes.Equal(cut["whole"][k].Pix, want) {
					t.Errorf("premultiplied frame %d differs", k)
				}
				if !bytes.Equal(joined, want) {
					t.Errorf("the halves of frame %d do not add up to it", k)
				}
			}
		})
	}
}

func TestJSONTellsHowToPlay(t *testing.T) {
	folder, sequence := t.TempDir(), noise(3)
	sequence.Blend = frames.Add
	mustWrite(t, sequence, effect.Sheet{Layout: "packed", MaxSize: 256, JSON: true}, filepath.Join(folder, "a.png"))
	page := read(t, folder, "a.json")
	frame := page.Frames["a_0002"]
	got := fmt.Sprintln(frame.Anchor, frame.Pivot, page.Meta.FrameRate, page.Meta.Loop, page.Meta.BlendMode)
	if want := "{0.25 0.75} {0.25 0.75} 25 true add\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestGodotResourcesAreSpeltAsEachVersionReadsThem(t *testing.T) {
	for version, lines := range map[effect.GodotVersion][]string{
		"godot3": {
			`load_steps=5 format=2]`, `[ext_resource type="Texture" path="a.page2.png" id=2]`,
			"id=2]\natlas = ExtResource(2)\nregion = Rect2(2, 2, 24, 20)\nmargin = Rect2(0, 0, 0, 0)\n",
			"region = Rect2(2, 2, 1, 1)\nmargin = Rect2(0, 0, 23, 19)\n", `"name": "a"`, `"offset": Vector2(6.0, -5.0)`,
		},
		"godot4": {
			`load_steps=5 format=3]`, `[ext_resource type="Texture2D" path="a.png" id="1"]`, `atlas = ExtResource("2")`,
			`{"duration": 1.0, "texture": SubResource("2")}`, `"name": &"a"`, `"speed": 25.0`, `"loop": true`,
		},
	} {
		folder := t.TempDir()
		// The full frame and its padding leave no room for the blank one.
		mustWrite(t, noise(2), effect.Sheet{Layout: "packed", MaxSize: 28, Padding: 2, Godot: version}, filepath.Join(folder, "a.png"))
		for _, want := range lines {
			if got := string(contents(t, folder, "a.tres")); !strings.Contains(got, want) {
				t.Errorf("%s lacks %q:\n%s", version, want, got)
			}
		}
	}
}

func TestOddNamesStayNames(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows allows no quote or backslash in a file's name")
	}
	for _, c := range []struct {
		name, inGodot string
		warnings      int
	}{
		{`-big "hot" fire`, `"-big \"hot\" fire`, 0},
		{`it's <50%d> é`, `"it's <50%d> é`, 1},
		{"back\\n\nline", `"back\\n\nline`, 2},
	} {
		folder := t.TempDir()
		warnings, err := written(t, noise(5), effect.Sheet{MaxSize: 48, JSON: true, Godot: "godot3"}, filepath.Join(folder, c.name+".png"))
		if err != nil || len(warnings) != c.warnings {
			t.Fatalf("%q: got %v and warnings %q, want %d", c.name, err, warnings, c.warnings)
		}
		if got := len(cutOut(t, folder, c.name, false)); got != 5 {
			t.Errorf("%q has %d frames, want 5", c.name, got)
		}
		for _, want := range []string{`path=` + c.inGodot + `.page2.png" `, `"name": ` + c.inGodot + `",`} {
			if !bytes.Contains(contents(t, folder, c.name+".tres"), []byte(want)) {
				t.Errorf("the resource lacks %s", want)
			}
		}
	}
}

func TestAShorterExportTakesItsSparePagesAway(t *testing.T) {
	folder := t.TempDir()
	for _, count := range []int{16, 5} {
		mustWrite(t, noise(count), effect.Sheet{MaxSize: 48, JSON: true}, filepath.Join(folder, "a.png"))
	}
	entries, err := os.ReadDir(folder)
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	if want := []string{"a.json", "a.page2.json", "a.page2.png", "a.png"}; err != nil || !slices.Equal(names, want) {
		t.Errorf("got %v, %v; want %v", names, err, want)
	}
}

func TestAnotherToolsFileIsNotReplaced(t *testing.T) {
	for _, c := range []struct{ theirs, asked, want string }{
		{"a.json", "a.png", "something other than a sprite sheet"},
		{"a.tres", "a.png", "something other than a sprite sheet"},
		{"a.json", "a.json", "end the name in .png"},
	} {
		folder := t.TempDir()
		if err := os.WriteFile(filepath.Join(folder, c.theirs), []byte("{}"), 0o600); err != nil {
			t.Fatal(err)
		}
		_, err := written(t, noise(2), effect.Sheet{MaxSize: 48, JSON: true, Godot: "godot4"}, filepath.Join(folder, c.asked))
		if err == nil || !strings.Contains(err.Error(), c.want) || string(contents(t, folder, c.theirs)) != "{}" {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}
