package export_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/export"
	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/draw/still"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/internal/testing/randomeffect"
)

var skyBlue = color.NRGBA{R: 0x87, G: 0xce, B: 0xeb, A: 0xff}

// A loadedSheet is a sheet as the manual's loaders read it. It shares no code with the writer.
type loadedSheet struct {
	Meta struct {
		Image, BlendMode     string
		FrameRate, StartTime float64
		FrameCount           int
		Layers               []struct{ Name, BlendMode string }
	}
	Frames map[string]struct {
		Frame, SpriteSourceSize, SourceSize struct{ X, Y, W, H int }
	}
	Animations map[string][]string

	name, blend string
	page        image.Image
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func loadSheet(t *testing.T, folder, name string) *loadedSheet {
	t.Helper()
	sheet := &loadedSheet{name: name}
	text, err := os.ReadFile(filepath.Join(folder, name+".json"))
	check(t, err)
	check(t, json.Unmarshal(text, sheet))
	file, err := os.Open(filepath.Join(folder, sheet.Meta.Image))
	check(t, err)
	sheet.page, err = png.Decode(file)
	check(t, err)
	check(t, file.Close())
	sheet.blend = sheet.Meta.BlendMode
	return sheet
}

// loadLayers gives what a sheet's metadata says to draw: its layers, or else itself.
func loadLayers(t *testing.T, path string) (layers []*loadedSheet) {
	t.Helper()
	whole := loadSheet(t, filepath.Dir(path), strings.TrimSuffix(filepath.Base(path), ".png"))
	for _, named := range whole.Meta.Layers {
		layer := loadSheet(t, filepath.Dir(path), named.Name)
		layer.blend = named.BlendMode
		layers = append(layers, layer)
	}
	if len(layers) == 0 {
		return []*loadedSheet{whole}
	}
	return layers
}

// drawLayers draws frame k over a colour, by the blend equations of OpenGL for straight alpha.
func drawLayers(layers []*loadedSheet, k int, background color.NRGBA) *image.RGBA {
	size := layers[0].Frames[layers[0].Animations[layers[0].name][k]].SourceSize
	screen := image.NewRGBA(image.Rect(0, 0, size.W, size.H))
	for i := 0; i < len(screen.Pix); i += 4 {
		copy(screen.Pix[i:], []uint8{background.R, background.G, background.B, 255})
	}
	for _, layer := range layers {
		cell := layer.Frames[layer.Animations[layer.name][k]]
		for i := range cell.Frame.W * cell.Frame.H {
			x, y := i%cell.Frame.W, i/cell.Frame.W
			texel := color.NRGBAModel.Convert(layer.page.At(cell.Frame.X+x, cell.Frame.Y+y)).(color.NRGBA)
			pixel := screen.Pix[screen.PixOffset(cell.SpriteSourceSize.X+x, cell.SpriteSourceSize.Y+y):]
			for c, source := range []uint8{texel.R, texel.G, texel.B} {
				s, a, d := float64(source)/255, float64(texel.A)/255, float64(pixel[c])/255
				result := s*a + d*(1-a)
				switch layer.blend {
				case "add":
					result = s*a + d
				case "multiply":
					result = s * d
				}
				pixel[c] = uint8(min(result, 1)*255 + 0.5)
			}
		}
	}
	return screen
}

func exportSheet(t *testing.T, fx *effect.Effect, settings effect.Export) (path string, report export.Report) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "a.png")
	unsaved := withExport(t, fx, settings)
	report, err := unsaved.Write(t.Context(), unsaved.Saved()[0], export.Options{Path: path})
	check(t, err)
	return path, report
}

func largestDifference(a, b *image.RGBA) (largest int) {
	for i := range a.Pix {
		largest = max(largest, int(max(a.Pix[i], b.Pix[i])-min(a.Pix[i], b.Pix[i])))
	}
	return largest
}

// renderable gives a random effect that is seen to play once, through a camera that an export and render share.
func renderable(random *rand.Rand) *effect.Effect {
	for {
		fx := randomeffect.Effect(random)
		fx.Loop = false
		fx.Hold = nil
		fx.Exports = nil
		for i := range fx.Emitters {
			fx.Emitters[i].Capacity = min(fx.Emitters[i].Capacity, 7)
			fx.Emitters[i].MinAlive = min(fx.Emitters[i].MinAlive, fx.Emitters[i].Capacity)
			// A ring that winds over itself is as many layers, each of which render rounds.
			fx.Emitters[i].Render.Ring.Arc = effect.Constant(300)
			fx.Emitters[i].Render.Ring.ArcOverLife = curves.Curve{}
		}
		fx.Camera = &effect.Camera{Position: effect.Vector{Z: effect.Constant(10)}, FieldOfView: 45, Height: float64(8 * random.IntN(2))}
		program, problems := playback.Compile(fx, assets.Disk("."))
		if len(problems) == 0 && program.Span() < 6 && program.StepLength() >= 0.01 && showsSomething(program) {
			return fx
		}
	}
}

// showsSomething spares the test the many random effects that are invisible.
func showsSomething(program *playback.Program) bool {
	painter, _ := still.NewPainter(still.Format{Size: image.Pt(8, 8), Background: skyBlue, Supersample: 1})
	pixels := painter.Draw(program.Play(), program.Span()/2, still.Camera(program, 0, 1)).Pix
	return !bytes.Equal(pixels[4:], pixels[:len(pixels)-4])
}

func TestASheetDrawnAsItsMetadataSaysEqualsRender(t *testing.T) {
	// render rounds to eight bits after each particle, so it is itself a few levels out even with few.
	const tolerance, seeds = 5, 30
	settings := effect.NewExport()
	settings.Size, settings.FPS = effect.FrameSize{Width: 32, Height: 32}, 3
	for seed := range uint64(seeds) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 0))
			fx := renderable(random)
			path, report := exportSheet(t, fx, settings)
			layers := loadLayers(t, path)
			program, _ := playback.Compile(fx, assets.Disk("."))
			anyColour := color.NRGBA{R: uint8(random.Uint32()), G: uint8(random.Uint32()), B: uint8(random.Uint32()), A: 255}
			backgrounds := []color.NRGBA{skyBlue, anyColour}
			if warnings := strings.Join(report.Warnings, "\n"); strings.Contains(warnings, "subtract blend") || strings.Contains(warnings, "past white") {
				backgrounds = []color.NRGBA{{A: 255}, {255, 255, 255, 255}} // These are exact over no others.
			}
			for _, background := range backgrounds {
				painter, err := still.NewPainter(still.Format{Size: image.Pt(32, 32), Background: background, Supersample: 1})
				check(t, err)
				instance, meta := program.Play(), layers[0].Meta
				for k := range meta.FrameCount {
					want := painter.Draw(instance, meta.StartTime+float64(k)/meta.FrameRate, still.Camera(program, fx.Seed, 1))
					if off := largestDifference(drawLayers(layers, k, background), want); off > tolerance {
						t.Fatalf("frame %d over %v is off by %d", k, background, off)
					}
				}
			}
		})
	}
}

// withExport gives fx, with one export, as the editor passes an effect that has no file.
func withExport(t *testing.T, fx *effect.Effect, settings effect.Export) *export.Effect {
	t.Helper()
	unsaved, err := export.Parse(export.Draft{Text: new(effect.File).Bytes(decl.With(fx, "exports", []effect.Export{settings}))})
	check(t, err)
	return unsaved
}
