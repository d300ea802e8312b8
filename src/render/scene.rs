//! A page as shapes and text, in points from its top left corner.

use super::direction::TextDirection;
use crate::text::printable;
use crate::wordsearch::Paper;

pub type Xy = (f32, f32);

pub const MARGIN: f32 = 42.0;
/// How far a cubic's handles reach, to make a quarter circle.
const ARC: f32 = 0.5523;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    /// Black on paper, and the theme's text colour in an editor.
    Ink,
    Rgb(u32),
}

impl Colour {
    pub const GREY: Colour = Colour::Rgb(0x808080);
    pub const WHITE: Colour = Colour::Rgb(0xffffff);
}

#[derive(Clone, Copy, Debug)]
pub enum Segment {
    Move(Xy),
    Line(Xy),
    Curve(Xy, Xy, Xy),
    Close,
}

#[derive(Clone, Copy, Debug)]
pub struct Pen {
    pub colour: Colour,
    pub width: f32,
    pub is_dashed: bool,
}

impl Pen {
    /// The length of each dash and of each gap.
    pub fn dash(self) -> f32 {
        self.width.max(2.5)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Shape {
    pub path: Vec<Segment>,
    pub fill: Option<Colour>,
    pub pen: Option<Pen>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    Regular,
    Bold,
}

impl Weight {
    /// On the scale of a font's weight axis.
    pub fn value(self) -> f32 {
        match self {
            Weight::Regular => 400.0,
            Weight::Bold => 700.0,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Type {
    pub size: f32,
    pub weight: Weight,
    pub colour: Colour,
    pub align: Align,
}

#[derive(Clone, Debug)]
pub enum Item {
    Shape(Shape),
    /// At a point of its baseline.
    Text(Xy, Type, String),
    /// A square of a grid or board, which the preview lets the user click. Rows and columns count from 1.
    Cell {
        row: i64,
        column: i64,
        corner: Xy,
        side: f32,
        items: Vec<Item>,
    },
}

#[derive(Clone, Copy, Debug, Default)]
pub struct PageSize {
    pub width: f32,
    pub height: f32,
}

#[derive(Clone, Debug)]
pub struct Page {
    pub size: PageSize,
    pub items: Vec<Item>,
    /// Paper is white, and its ink black, in any theme.
    pub is_paper: bool,
}

/// What a document says of itself.
#[derive(Clone, Debug)]
pub struct About {
    pub title: String,
    pub language: String,
    pub direction: TextDirection,
}

#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

/// A page, and the part of it that is filled.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub page: PageSize,
    pub area: Area,
}

impl About {
    pub fn in_english(title: &str) -> About {
        About {
            title: title.into(),
            language: "en".into(),
            direction: TextDirection::LeftToRight,
        }
    }
}

impl Frame {
    /// Small paper has narrower margins.
    pub fn of(paper: Paper) -> Frame {
        let page = paper_size(paper);
        let margin = MARGIN.min(page.width.min(page.height) * 0.075);
        let area = Area {
            left: margin,
            top: margin,
            width: page.width - 2.0 * margin,
            height: page.height - 2.0 * margin,
        };
        Frame { page, area }
    }
}

impl Page {
    pub fn on_paper(self) -> Page {
        Page {
            is_paper: true,
            ..self
        }
    }

    pub fn scaled(self, scale: f32) -> Page {
        Page {
            size: self.size.scaled(scale),
            items: self
                .items
                .into_iter()
                .map(|item| item.scaled(scale))
                .collect(),
            ..self
        }
    }
}

impl PageSize {
    pub fn scaled(self, scale: f32) -> PageSize {
        PageSize {
            width: self.width * scale,
            height: self.height * scale,
        }
    }
}

pub fn paper_size(paper: Paper) -> PageSize {
    let [width, height] = paper.points();
    PageSize { width, height }
}

impl Item {
    /// Moves it to the other side of an area. Its letters are not turned.
    pub fn mirror(&mut self, area: Area) {
        let across = |x: f32| 2.0 * area.left + area.width - x;
        match self {
            Item::Shape(shape) => shape.move_points(|(x, y)| (across(x), y)),
            Item::Text((x, _), style, _) => {
                *x = across(*x);
                style.align = style.align.opposite();
            }
            Item::Cell {
                corner: (x, _),
                side,
                items,
                ..
            } => {
                *x = across(*x + *side);
                for item in items {
                    item.mirror(area);
                }
            }
        }
    }

    /// Moves it to the right.
    pub fn shift(&mut self, by: f32) {
        match self {
            Item::Shape(shape) => shape.move_points(|(x, y)| (x + by, y)),
            Item::Text((x, _), ..) => *x += by,
            Item::Cell {
                corner: (x, _),
                items,
                ..
            } => {
                *x += by;
                for item in items {
                    item.shift(by);
                }
            }
        }
    }

    fn scaled(self, scale: f32) -> Item {
        match self {
            Item::Shape(shape) => shape.placed((0.0, 0.0), scale).into(),
            Item::Text((x, y), style, text) => {
                let size = style.size * scale;
                Item::Text((x * scale, y * scale), Type { size, ..style }, text)
            }
            Item::Cell {
                row,
                column,
                corner: (x, y),
                side,
                items,
            } => Item::Cell {
                row,
                column,
                corner: (x * scale, y * scale),
                side: side * scale,
                items: items.into_iter().map(|item| item.scaled(scale)).collect(),
            },
        }
    }
}

impl Align {
    pub fn opposite(self) -> Align {
        match self {
            Align::Left => Align::Right,
            Align::Centre => Align::Centre,
            Align::Right => Align::Left,
        }
    }
}

impl Type {
    pub fn new(size: f32) -> Type {
        Type {
            size,
            weight: Weight::Regular,
            colour: Colour::Ink,
            align: Align::Left,
        }
    }

    pub fn bold(self) -> Type {
        Type {
            weight: Weight::Bold,
            ..self
        }
    }

    pub fn aligned(self, align: Align) -> Type {
        Type { align, ..self }
    }

    pub fn coloured(self, colour: Colour) -> Type {
        Type { colour, ..self }
    }

    pub fn line_height(self) -> f32 {
        self.size * 1.4
    }

    pub fn at(self, point: Xy, text: &str) -> Item {
        Item::Text(point, self, printable(text).into())
    }

    /// With the middle of a capital at the point.
    pub fn centred_on(self, (x, y): Xy, text: &str) -> Item {
        self.aligned(Align::Centre)
            .at((x, y + self.size * 0.365), text)
    }
}

impl Shape {
    pub fn new(path: impl IntoIterator<Item = Segment>) -> Shape {
        Shape {
            path: path.into_iter().collect(),
            ..Shape::default()
        }
    }

    pub fn line(from: Xy, to: Xy) -> Shape {
        Shape::new([Segment::Move(from), Segment::Line(to)])
    }

    pub fn polygon(corners: &[Xy]) -> Shape {
        let segment = |(index, &corner): (usize, &Xy)| {
            if index == 0 {
                Segment::Move(corner)
            } else {
                Segment::Line(corner)
            }
        };
        Shape::new(
            corners
                .iter()
                .enumerate()
                .map(segment)
                .chain([Segment::Close]),
        )
    }

    pub fn square((x, y): Xy, side: f32) -> Shape {
        Shape::polygon(&[(x, y), (x + side, y), (x + side, y + side), (x, y + side)])
    }

    /// A ring around two distinct points and all between them.
    pub fn capsule(from: Xy, to: Xy, radius: f32) -> Shape {
        let ((from_x, from_y), (to_x, to_y)) = (from, to);
        // The last digit of `hypot` differs between platforms, and with it a printout's bytes.
        let square = |side: f32| f64::from(side) * f64::from(side);
        let length = (square(to_x - from_x) + square(to_y - from_y)).sqrt() as f32;
        let dx = (to_x - from_x) / length * radius;
        let dy = (to_y - from_y) / length * radius;
        let half = |(x, y): Xy, sign: f32| {
            let at = |along: f32, across: f32| {
                (
                    x + sign * (dx * along - dy * across),
                    y + sign * (dy * along + dx * across),
                )
            };
            (
                at(0.0, -1.0),
                [
                    Segment::Curve(at(ARC, -1.0), at(1.0, -ARC), at(1.0, 0.0)),
                    Segment::Curve(at(1.0, ARC), at(ARC, 1.0), at(0.0, 1.0)),
                ],
            )
        };
        let ((start, front), (turn, back)) = (half(to, 1.0), half(from, -1.0));
        Shape::new([
            Segment::Move(start),
            front[0],
            front[1],
            Segment::Line(turn),
            back[0],
            back[1],
            Segment::Close,
        ])
    }

    pub fn filled(self, colour: Colour) -> Shape {
        Shape {
            fill: Some(colour),
            ..self
        }
    }

    pub fn stroked(self, colour: Colour, width: f32) -> Shape {
        Shape {
            pen: Some(Pen {
                colour,
                width,
                is_dashed: false,
            }),
            ..self
        }
    }

    pub fn dashed(self) -> Shape {
        Shape {
            pen: self.pen.map(|pen| Pen {
                is_dashed: true,
                ..pen
            }),
            ..self
        }
    }

    /// Scaled about the origin, then moved.
    pub fn placed(mut self, (left, top): Xy, scale: f32) -> Shape {
        self.move_points(|(x, y)| (left + x * scale, top + y * scale));
        Shape {
            pen: self.pen.map(|pen| Pen {
                width: pen.width * scale,
                ..pen
            }),
            ..self
        }
    }

    fn move_points(&mut self, place: impl Fn(Xy) -> Xy) {
        for segment in &mut self.path {
            *segment = match *segment {
                Segment::Move(to) => Segment::Move(place(to)),
                Segment::Line(to) => Segment::Line(place(to)),
                Segment::Curve(a, b, to) => Segment::Curve(place(a), place(b), place(to)),
                Segment::Close => Segment::Close,
            };
        }
    }
}

impl From<Shape> for Item {
    fn from(shape: Shape) -> Item {
        Item::Shape(shape)
    }
}
