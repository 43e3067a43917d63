// Package unity reads Unity's prefabs, and converts their particle systems.
//
// A prefab and those nested in it are resolved into one set of objects. Each ParticleSystem is then a
// system, whose modules become emitters, with the materials and meshes that the project holds.
package unity
