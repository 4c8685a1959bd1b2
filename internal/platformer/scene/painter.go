package scene

import (
	"image"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/gfx/pixel"
	"github.com/gregor-lang/gregor/internal/platformer/art"
	"github.com/gregor-lang/gregor/world"
)

// A painter paints frames of one level for one screen. It keeps its pictures
// and buffers, so an ordinary frame allocates nothing.
type painter struct {
	*spriteCache
	level *levelInfo
	view  viewport
	frame *pixel.Image

	onScreen [layerCount][]visible
	solid    mask
}

// A visible is an object on or near the screen.
type visible struct {
	role
	object *world.Object
	box    world.Box
}

// The layers, from back to front. The player is in front of them all.
const (
	platformLayer = iota
	terrainLayer
	doorLayer
	pickUpLayer
	enemyLayer
	layerCount
)

func layerOf(kind world.Kind) int {
	switch kind {
	case world.Platform:
		return platformLayer
	case world.Terrain:
		return terrainLayer
	case world.Door:
		return doorLayer
	case world.Enemy:
		return enemyLayer
	default:
		return pickUpLayer
	}
}

func newPainter(level *levelInfo, view viewport, images game.Images) *painter {
	p := &painter{level: level, view: view, frame: pixel.New(view.size)}
	p.spriteCache = newSpriteCache(level, view, art.LoadPictures(level.looks(), images, view.style.Depth))
	p.solid = newMask(p.frame.Bounds().Inset(-view.margin()))
	return p
}

// isValidFor reports whether the painter's pictures are still the right ones.
func (p *painter) isValidFor(level *levelInfo, view viewport) bool {
	view.left, view.bottom = p.view.left, p.view.bottom
	return level == p.level && view == p.view && !p.pictures.AreStale()
}

func (p *painter) paint(view viewport, state *world.State, m *motion, ghosts []game.Ghost) {
	p.view, p.ticks = view, m.animator.ticks
	for layer := range p.onScreen {
		p.onScreen[layer] = p.onScreen[layer][:0]
	}
	for object, box := range state.Objects(view.area()) {
		layer := layerOf(object.Subtype.Kind)
		p.onScreen[layer] = append(p.onScreen[layer], visible{p.level.roleOf(object), object, box})
	}

	p.backdrop.Draw(p.frame, image.Pt(view.left, max(view.bottom, 0)), view.across.of(p.level.Width))
	p.paintPlatforms(p.onScreen[platformLayer])
	p.paintTerrain(p.onScreen[terrainLayer])
	player := state.Body().Box
	for _, layer := range p.onScreen[doorLayer:enemyLayer] {
		for _, s := range layer {
			p.paintThing(s, m.animator.beat())
		}
	}
	for _, s := range p.onScreen[enemyLayer] {
		p.paintEnemy(s, player, m)
	}
	for foe := range state.Bosses(view.area()) {
		p.paintHealthBar(foe)
	}
	p.paintBullets(state, m.gunshots)
	p.paintGhosts(ghosts, player)
	p.paintPlayer(state, m)
}

func (p *painter) paintPlayer(state *world.State, m *motion) {
	pose, box := m.animator.pose(state, p.level), state.Body().Box
	p.paintFigure(pose, box)
	if p.level.player.Weapon != nil && state.Status() == world.Playing {
		p.paintGun(pose, box, pose.mirrored)
		p.paintFlash(visible{role: pose.role, box: box}, m.gunshots)
	}
}

// paintThing paints a door, a coin or a button.
func (p *painter) paintThing(s visible, beat int) {
	pose := pose{role: s.role, frame: beat}
	top := p.paintFigure(pose, s.box)
	if s.figure == art.Goal && p.hasPicture(s.role) {
		pose.figure = art.Crown
		crown := p.picture(pose)
		p.frame.Draw(crown, image.Pt(p.view.stand(s.box, crown.Size()).X, top-crown.Size().Y))
	}
}

// At its true size the picture of a coin or button would be a dot.
const smallestFigure = 60 * world.Unit

func (p *painter) figureSize(box world.Box) image.Point {
	return p.view.sizeOf(world.Box{W: max(box.W, smallestFigure), H: max(box.H, smallestFigure)})
}

// paintFigure returns the row of the figure's top.
func (p *painter) paintFigure(pose pose, box world.Box) int {
	pose.size = p.figureSize(box)
	picture := p.picture(pose)
	at := p.view.stand(box, picture.Size())
	p.frame.Draw(picture, at)
	return at.Y
}
