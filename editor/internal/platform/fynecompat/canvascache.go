package fynecompat

import (
	"reflect"
	"time"

	"fyne.io/fyne/v2"
)

// renewalInterval is how often a keeper goes round. Fyne forgets an object after a minute.
const renewalInterval = 2 * time.Second

// RenewCanvasCache stops Fyne 2.7 from forgetting which canvas the objects on c belong to. It renews that
// only in a window long unpainted, and drops the Refresh of a forgotten object, whose old picture
// then stays. Call it when the app has started.
func RenewCanvasCache(c fyne.Canvas) { atEachTick((&cacheRenewer{canvas: c}).tick) }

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
	r.renewed, r.shown = now, shownOn(r.canvas)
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
