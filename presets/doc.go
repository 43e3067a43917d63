// Package presets is the library of ready effects, those that `fxeditor presets` lists:
//
//	campfire, err := player.Load(presets.Files(), "campfire.fx.yaml")
//
// They use only built-in textures. A later version may improve a preset, so a game that depends on
// its very particles should keep a copy, from `fxeditor presets copy`.
package presets
