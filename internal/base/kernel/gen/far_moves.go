package main

import "github.com/fxeditor/fxeditor/internal/base/kernel/gen/lanes"

func farMoves() {
	k := lanes.New("MoveFar", "is Recentre, Move and Uncentre for one axis. push is (gravity + acceleration)·dt.")
	position, previous, velocity, residual := k.Floats("position"), k.Floats("previous"), k.Floats("velocity"), k.Floats("residual")
	origin := k.Float("origin")
	from := position.Get().Sub(origin).Add(residual.Get())
	speed := velocity.Get().Add(k.Float("push")).Mul(k.Float("damping"))
	near := from.Add(speed.Mul(k.Float("dt")))
	rounded := near.Add(origin)
	velocity.Set(speed)
	previous.Set(from.Add(origin))
	position.Set(rounded)
	residual.Set(near.Sub(rounded.Sub(origin)))

	k = lanes.New("Calm", "marks the particles that Beyond would not, if the squares of their velocity and angle also add\nup to less than most. A NaN is never calm.")
	out := declareColumns(k, "position").get().sub(declareVec(k, "point"))
	moving := declareColumns(k, "velocity").get()
	angle := k.Input("angle")
	mark := k.Marks("calm")
	mark(out.dot(out).AtMost(k.Float("limit")).And(moving.dot(moving).Add(angle.Mul(angle)).Less(k.Float("most"))))
}
