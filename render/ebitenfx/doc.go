// Package ebitenfx draws effects in an Ebitengine game, which needs three calls:
//
//	campfire, err := player.Load(files, "campfire.fxpack")
//	fire := campfire.Play(ebitenfx.At(campfire, 320, 400))
//
//	fire.Advance(1.0 / 60)           // in Update
//	ebitenfx.Draw(screen, fire, nil) // in Draw
//
// Places are in pixels with Y down, and a world unit is the effect's pixelsPerUnit. A 3D effect is
// seen from the front, without perspective.
//
// Materials, distortion and bloom need no further call. [DrawOptions] can turn bloom off, and take the
// game's depth and scene. A frame without them goes straight to Ebitengine, and any other takes the
// passes of multipass.go.
package ebitenfx
