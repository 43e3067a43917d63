package fynecompat

import (
	"reflect"
	"time"

	"fyne.io/fyne/v2"
)

// renewalInterval is how often the cache is renewed. Fyne forgets an object after a minute.
const renewalInterval = 2 * time.Second

// RenewCanvasCache works around a bug in Fyne's cache of which canvas each object is on. In a window
// that keeps painting, an unchanged object's entry expires. Fyne then ignores its Refresh, and shows
// its old picture. Call it when the app has started.
func RenewCanvasCache(c fyne.Canvas) { NewFrameClock((&cacheRenewer{canvas: c}).tick).Start() }

type cacheRenewer struct {
	canvas  fyne.Canvas
	renewed time.Time
	shown   []fyne.CanvasObject
}

func (r *cacheRenewer) tick(now time.Time) {
	if now.Sub(r.renewed) < renewalInterval {
		return
	}
	// What has just been hidden is renewed once more, so that its picture is forgotten first.
	before := r.shown
	r.renewed = now
	r.shown = shownOn(r.canvas)
	driver := fyne.CurrentApp().Driver()
	for _, object := range append(before, r.shown...) {
		driver.CanvasForObject(object) // Asking renews it.
	}
}

// shownOn lists what Fyne paints. Its walk takes an internal type, so only reflection can call it.
func shownOn(c fyne.Canvas) (objects []fyne.CanvasObject) {
	walk := reflect.ValueOf(c).MethodByName("WalkTrees")
	if !walk.IsValid() {
		return nil
	}
	visitor := walk.Type().In(0)
	visit := reflect.MakeFunc(visitor, func(args []reflect.Value) []reflect.Value {
		if node, ok := reflect.TypeAssert[interface{ Obj() fyne.CanvasObject }](args[0]); ok {
			objects = append(objects, node.Obj())
		}
		return nil
	})
	walk.Call([]reflect.Value{visit, reflect.Zero(visitor)})
	return objects
}
