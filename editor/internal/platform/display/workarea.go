package display

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/fxeditor/fxeditor/editor/internal/platform/fynecompat"
)

// frameAllowance is kept free for the title bar and borders, in pixels at the system's scale of 1.
// Their true size is known only once the window is on show.
var frameAllowance = image.Pt(4, 32)

// A screen is a monitor's work area: all of it but the taskbar, dock and panels.
type screen struct {
	area        image.Rectangle
	systemScale float64
}

func screens() (all []screen) {
	for _, monitor := range glfw.GetMonitors() {
		x, y, width, height := monitor.GetWorkarea()
		if width > 0 && height > 0 {
			all = append(all, screen{image.Rect(x, y, x+width, y+height), fynecompat.SystemScale(monitor)})
		}
	}
	return all
}

// room gives the largest content that fits, in Fyne's units.
func (s screen) room(userScale float64) fyne.Size {
	length := func(pixels, frame int) float32 {
		return float32(math.Floor((float64(pixels) - float64(frame)*s.systemScale) / fynecompat.CombinedScale(userScale, s.systemScale)))
	}
	return fyne.NewSize(length(s.area.Dx(), frameAllowance.X), length(s.area.Dy(), frameAllowance.Y))
}

// scaleToHold gives the user's scale, or the largest below it at which content of a size fits.
func (s screen) scaleToHold(least fyne.Size, userScale float64) float64 {
	const smallestTenths = 5 // Text cannot be read below this.
	scale := userScale
	for tenths := math.Round(fynecompat.CombinedScale(userScale, s.systemScale) * 10); tenths > smallestTenths; tenths-- {
		if room := s.room(scale); room.Width >= least.Width && room.Height >= least.Height {
			break
		}
		scale = (tenths - 1) / 10 / s.systemScale
	}
	return scale
}

// roomiest is the screen to size a new window for. Fit shrinks one that opens on another.
func roomiest() (best screen, ok bool) {
	most := float32(0)
	for _, s := range screens() {
		if room := s.room(1); room.Width*room.Height > most {
			best, most = s, room.Width*room.Height
		}
	}
	return best, most > 0
}

// Room gives the largest content that a new window can have, in Fyne's units.
func Room() fyne.Size {
	if s, ok := roomiest(); ok {
		return s.room(fynecompat.UserScale())
	}
	return fyne.NewSquareSize(math.MaxFloat32)
}

// LimitScale lowers the scale if a window's least content would not fit at it, and reports whether
// it did. Call it before Show.
func LimitScale(least fyne.Size) (lowered bool) {
	s, ok := roomiest()
	if !ok {
		return false
	}
	scale := s.scaleToHold(least, fynecompat.UserScale())
	return scale != fynecompat.UserScale() && fynecompat.SetUserScale(scale) == nil
}

// Fit shrinks and moves a window, if need be, until it and its frame are inside the work area.
func Fit(w fynecompat.Window) {
	native := w.Native()
	left, top, right, bottom := native.GetFrameSize()
	x, y := native.GetPos()
	width, height := native.GetSize()
	outer := image.Rect(x-left, y-top, x+width+right, y+height+bottom)
	fitted := fitInto(outer, screens())
	if fitted.Size() != outer.Size() {
		w.ResizeWithin(fitted.Size().Sub(image.Pt(left+right, top+bottom)))
	}
	if fitted.Min != outer.Min {
		native.SetPos(fitted.Min.X+left, fitted.Min.Y+top)
	}
}

// fitInto gives a window's place inside the screen that shows the most of it.
func fitInto(window image.Rectangle, all []screen) image.Rectangle {
	area, most := window, -1
	for _, s := range all {
		if shown := s.area.Intersect(window); shown.Dx()*shown.Dy() > most {
			area, most = s.area, shown.Dx()*shown.Dy()
		}
	}
	size := image.Pt(min(window.Dx(), area.Dx()), min(window.Dy(), area.Dy()))
	corner := image.Pt(min(max(window.Min.X, area.Min.X), area.Max.X-size.X), min(max(window.Min.Y, area.Min.Y), area.Max.Y-size.Y))
	return image.Rectangle{corner, corner.Add(size)}
}
