package viewport

import (
	"fmt"
	"image"
	"image/color"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"github.com/fxeditor/fxeditor/editor/internal/files/filepick"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/platform/crash"
	"github.com/fxeditor/fxeditor/editor/internal/platform/fynecompat"
	"github.com/fxeditor/fxeditor/editor/internal/ui/colorpick"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/assets/decode"
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/render"
)

var readyBackgrounds = []struct {
	name string
	background
}{
	{"Dark", background{color: style.Well}},
	{"Black", background{color: color.NRGBA{A: 0xff}}},
	{"Grey", background{color: color.NRGBA{R: 0x5a, G: 0x5d, B: 0x64, A: 0xff}}},
	{"Sky", background{color: color.NRGBA{R: 0x7f, G: 0xb2, B: 0xe0, A: 0xff}}},
	{"White", background{color: color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}}},
	{"Checker", background{color: checkerColors[0], checker: true}},
}

// A backdrop holds the chosen background, and offers the menu of others.
type backdrop struct {
	workspace  *workspace.Workspace
	changed    func()
	background background
	// plate shows the colour until the preview has drawn a picture.
	plate *canvas.Rectangle
	// cached is the last image made, and layout what it was made from.
	layout backgroundLayout
	cached *image.RGBA
}

func newBackdrop(w *workspace.Workspace, changed func()) *backdrop {
	remembered := recallBackground()
	return &backdrop{workspace: w, changed: changed, background: remembered, plate: canvas.NewRectangle(remembered.color)}
}

func (d *backdrop) menu(anchor fyne.CanvasObject) (items []widgets.MenuItem) {
	isScreenshot := d.background.screenshot != nil
	ownColor := !isScreenshot
	for _, b := range readyBackgrounds {
		ownColor = ownColor && b.background != d.background
		items = append(items, widgets.MenuItem{Label: b.name, Checked: b.background == d.background, Action: func() { d.setBackground(b.background) }})
	}
	return append(items, widgets.MenuItem{},
		widgets.MenuItem{Label: "Any colour…", Checked: ownColor, Action: func() { d.pickColor(anchor) }, Help: "Pick the colour behind the effect."},
		widgets.MenuItem{Label: "Screenshot…", Checked: isScreenshot, Action: d.pickScreenshot,
			Help: "Put a picture of the game behind the effect: at the game's pixels in 2D, and filling the view in 3D."})
}

func (d *backdrop) setBackground(b background) {
	d.background = b
	b.remember()
	widgets.SetFill(d.plate, b.color)
	d.changed()
}

func (d *backdrop) pickColor(anchor fyne.CanvasObject) {
	picker := colorpick.NewPicker(d.background.color, func(c color.NRGBA) {
		c = exact.Mix(style.Well, c, float64(c.A)/0xff) // A translucent colour is blended over the default background.
		c.A = 0xff
		d.setBackground(background{color: c})
	}, func() {})
	picker.ShowBelow(anchor)
}

func (d *backdrop) pickScreenshot() {
	request := filepick.Request{Title: "A screenshot of the game", Verb: "Choose", Endings: decode.ImageEndings}
	if path := d.workspace.Document().Path(); path != "" {
		request.Folder = filepath.Dir(path)
	}
	filepick.Show(widgets.CanvasOf(d.plate), request, func(path string) {
		crash.Go("Reading the screenshot", func() {
			screenshot, err := readScreenshot(path)
			fynecompat.Do(func() {
				if err != nil {
					d.workspace.Report(workspace.Failure, err.Error())
					return
				}
				d.setBackground(background{color: style.Well, screenshot: screenshot})
			})
		})
	})
}

func readScreenshot(path string) (*render.Texture, error) {
	file, err := assets.Disk(filepath.Dir(path)).ReadFile(filepath.Base(path))
	if err != nil {
		return nil, err
	}
	screenshot, err := decode.Texture(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", filepath.Base(path), err)
	}
	return screenshot, nil
}

// picture gives the checker or screenshot as the camera sees it, or nil for a plain colour.
func (d *backdrop) picture(camera *Camera, scale float32) *image.RGBA {
	if layout := d.background.layoutFor(camera.view, camera.pixels, float64(scale), d.workspace.Effect().PixelsPerUnit); layout != d.layout {
		d.layout = layout
		d.cached = layout.picture()
	}
	return d.cached
}
