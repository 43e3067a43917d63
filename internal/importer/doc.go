// Package importer converts other tools' particle effects: cocos2d and Particle Designer .plist,
// Starling .pex, libGDX .p, PixiJS emitter JSON, Godot .tscn, Effekseer .efkefc and .efkproj, and
// Unity .prefab and .unitypackage.
//
// The format is told from the content, and a [Result] names every setting that did not carry over.
package importer
