package fynecompat

import (
	"reflect"
	"time"

	"fyne.io/fyne/v2"
)

// renewal is how often a keeper goes round. Fyne forgets an object after a minute.
const renewal = 2 * time.Second

// RenewCanvasCache stops Fyne 2.7 from forgetting which canvas the objects on c belong to. It renews that
// only in a window long unpainted, and drops the Refresh of a forgotten object, whose old picture
// then stays. Call it when the app has started.
func RenewCanvasCache(c fyne.Canvas) { atEachTick((&keeper{canvas: c}).tick) }

type keeper struct {
	canvas  fyne.Canvas
	renewed time.Time
	shown   []fyne.CanvasObject
}

func (k *keeper) tick(now time.Time) {
	if now.Sub(k.renewed) < renewal {
		return
	}
	// What has just been hidden is renewed once more, so that its picture is forgotten first.
	before := k.shown
	k.renewed, k.shown = now, shownOn(k.canvas)
	driver := fyne.CurrentApp().Driver()
	for _, object := range append(before, k.shown...) {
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
