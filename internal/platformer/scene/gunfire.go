package scene

import (
	"image"

	"github.com/gregor-lang/gregor/internal/gfx/pixel"
	"github.com/gregor-lang/gregor/internal/platformer/art"
	"github.com/gregor-lang/gregor/world"
)

// gunLook leaves a gun in its own colour.
var gunLook world.Look

// lineOfFire returns the pixel of a bullet. It is drawn a little low, at the
// waist of its shooter, because at its true height a gun would hide a face.
func (v *viewport) lineOfFire(at world.Point) image.Point {
	waist := (v.sizeOf(world.Box{H: world.PlayerSize}).Y + 1) / 2
	return v.point(at.X, at.Y-world.MuzzleHeight).Sub(image.Pt(0, waist))
}

// muzzleOf returns where a bullet would leave a shooter's box.
func muzzleOf(box world.Box, left bool) world.Point {
	return world.Point{X: pick(left, box.X, box.Right()), Y: box.Y + world.MuzzleHeight}
}

// paintOnLine paints a picture with its middle row on the line of fire, and so
// many of its columns ahead of a point.
func (p *painter) paintOnLine(picture *pixel.Image, at world.Point, ahead int, left bool) {
	size := picture.Size()
	p.frame.Draw(picture, p.view.lineOfFire(at).Sub(image.Pt(pick(left, ahead, size.X-ahead), size.Y/2)))
}

// barrel returns how many columns a gun sticks out from its holder.
func (p *painter) barrel() int { return (p.playerSize + 1) / 3 }

// paintGun arms a figure of ours. An author's picture brings its own gun.
func (p *painter) paintGun(holder pose, box world.Box, left bool) {
	if !p.hasPicture(holder.role) {
		gun := p.picture(pose{role: role{&gunLook, art.Gun}, mirrored: left, flashing: holder.flashing})
		p.paintOnLine(gun, muzzleOf(box, left), p.barrel(), left)
	}
}

// paintFlash keeps a flash on its shooter's gun, wherever that has moved.
func (p *painter) paintFlash(shooter visible, recent gunshots) {
	barrel := pick(p.hasPicture(shooter.role), 0, p.barrel())
	for _, fired := range recent {
		if fired.shooter == shooter.object {
			flash := p.picture(pose{
				role: role{&fired.Weapon.Look, art.MuzzleFlash}, frame: 2 * fired.age / flashTicks, mirrored: fired.FliesLeft,
			})
			p.paintOnLine(flash, muzzleOf(shooter.box, fired.FliesLeft), barrel+flash.Size().X, fired.FliesLeft)
		}
	}
}

func (p *painter) paintBullets(state *world.State, recent gunshots) {
	for _, fired := range recent {
		p.paintStreak(fired.Bullet, pick(fired.FliesLeft, -fired.tracer, fired.tracer))
	}
	const pictureHeight = 40 * world.Unit // of an author's own bullet
	area, size := p.view.area(), p.view.sizeOf(world.Box{H: pictureHeight})
	for bullet := range state.Bullets() {
		if !area.Meets(world.Box{X: bullet.At.X, Y: bullet.At.Y}) {
			continue
		}
		trail := recent.trailOf(bullet)
		p.paintStreak(bullet, pick(bullet.FliesLeft, trail, -trail))
		picture := p.picture(pose{role: bulletRole(bullet), size: size, mirrored: bullet.FliesLeft})
		p.paintOnLine(picture, bullet.At, (picture.Size().X+1)/2, bullet.FliesLeft)
	}
}

func bulletRole(b world.Bullet) role {
	return role{&b.Weapon.Look, pick(b.Hostile, art.HostileBullet, art.Bullet)}
}

// paintStreak paints a line from a bullet to so far right of it. A hostile one
// is dotted.
func (p *painter) paintStreak(b world.Bullet, right world.Length) {
	if right == 0 {
		return
	}
	from, to := p.view.lineOfFire(b.At), p.view.point(b.At.X+right, 0)
	streak := pixel.Pixel{Colour: p.style.Lit(p.colour(bulletRole(b)))}
	if p.style.ASCII {
		streak = pixel.Pixel{Glyph: '-', Ink: streak.Colour}
	}
	for x := max(min(from.X, to.X), 0); x < min(max(from.X, to.X), p.view.size.X); x++ {
		if !b.Hostile || (x-from.X)%2 == 0 {
			p.frame.Set(x, from.Y, streak)
		}
	}
}
