//! A grid of letters, with its outline and the rings around its words.

use super::Fonts;
use super::scene::{Colour, Item, Page, PageSize, Segment, Shape, Type, Xy};
use crate::carcassonne::Spot;
use crate::text::{Size, counted};
use crate::wordsearch::{Cell, Direction, Grid, Point, Run, WordSearchAnalysis};

/// Mid tones, which show on light and dark themes alike.
const RING_COLOURS: [u32; 6] = [0x3b8eea, 0xe0703a, 0x2fa866, 0xc062c8, 0xc9a10e, 0x1fa8b4];
const PREVIEW_CELL: f32 = 24.0;
const PREVIEW_MARGIN: f32 = 20.0;

/// Where a grid lies on its page.
#[derive(Clone, Copy)]
pub struct Placing {
    pub corner: Xy,
    pub cell: f32,
}

impl Placing {
    fn at(self, row: f32, column: f32) -> Xy {
        let (left, top) = self.corner;
        (left + column * self.cell, top + row * self.cell)
    }

    fn centre(self, point: Point) -> Xy {
        self.at(point.row as f32 + 0.5, point.column as f32 + 0.5)
    }

    pub fn letter(self, point: Point, text: &str, style: Type) -> Item {
        let corner = self.at(point.row as f32, point.column as f32);
        let items = vec![style.centred_on(self.centre(point), text)];
        Item::Cell {
            row: point.row as i64 + 1,
            column: point.column as i64 + 1,
            corner,
            side: self.cell,
            items,
        }
    }

    /// Smaller, if a letter as wide as a syllable of Hindi would touch its neighbours.
    pub fn fitted(self, style: Type, letters: &[(Point, String)], fonts: &Fonts) -> Type {
        let syllables = letters.iter().filter(|(_, letter)| !letter.is_ascii());
        let widths = syllables.map(|(_, letter)| fonts.width(letter, style));
        let scale = (self.cell * 0.92 / widths.fold(0.0, f32::max)).min(1.0);
        Type {
            size: style.size * scale,
            ..style
        }
    }

    pub fn ring(self, run: Run) -> Shape {
        // Diagonals lie closer together than rows do.
        let is_diagonal = run.start.row != run.end().row && run.start.column != run.end().column;
        Shape::capsule(
            self.centre(run.start),
            self.centre(run.end()),
            self.cell * if is_diagonal { 0.335 } else { 0.39 },
        )
    }

    /// The border between cells and what is not a cell, so a shape shows as that shape.
    pub fn outline(self, grid: &Grid) -> Shape {
        let is_cell = |point: Point| grid.get(point).is_some_and(|cell| cell != Cell::HOLE);
        let sides = [
            (Direction::N, (0., 0.), (0., 1.)),
            (Direction::S, (1., 0.), (1., 1.)),
            (Direction::W, (0., 0.), (1., 0.)),
            (Direction::E, (0., 1.), (1., 1.)),
        ];
        let mut path = Vec::new();
        for point in grid.points().filter(|&point| is_cell(point)) {
            let corner =
                |(down, right): Xy| self.at(point.row as f32 + down, point.column as f32 + right);
            for (_, from, to) in sides
                .into_iter()
                .filter(|&(direction, ..)| !is_cell(point.moved(direction, 1)))
            {
                // Going there and back rounds both ends, so that the pieces join without a notch.
                path.extend([
                    Segment::Move(corner(from)),
                    Segment::Line(corner(to)),
                    Segment::Close,
                ]);
            }
        }
        Shape::new(path)
    }

    /// Row and column numbers, above and to the left. `first` is the top left cell.
    pub fn numbers(self, size: Size, first: Spot) -> impl Iterator<Item = Item> {
        let style = Type::new((self.cell * 0.42).min(8.0)).coloured(Colour::GREY);
        self.numbers_in(style, size, first)
    }

    /// Where numbers of this size would touch, some are left out.
    pub fn numbers_in(
        self,
        style: Type,
        Size { rows, columns }: Size,
        first: Spot,
    ) -> impl Iterator<Item = Item> {
        let every = |ems: f32| ((style.size * ems / self.cell).ceil() as usize).max(1);
        let digits = if columns < 10 { 1.0 } else { 1.5 };
        let away = (style.size * 1.1).min(16.0) / self.cell;
        let label = |first: i32, index: usize| (i64::from(first) + 1 + index as i64).to_string();
        let down = (0..rows).step_by(every(1.1)).map(move |row| {
            let centre = self.at(row as f32 + 0.5, -away);
            style.centred_on(centre, &label(first.row, row))
        });
        let across = (0..columns).step_by(every(digits)).map(move |column| {
            let centre = self.at(-away, column as f32 + 0.5);
            style.centred_on(centre, &label(first.column, column))
        });
        down.chain(across)
    }
}

pub fn preview(analysis: &WordSearchAnalysis) -> Page {
    let WordSearchAnalysis { grid, solution, .. } = analysis;
    let placing = Placing {
        corner: (PREVIEW_MARGIN, PREVIEW_MARGIN),
        cell: PREVIEW_CELL,
    };
    let mut items: Vec<Item> = placing.numbers(grid.size(), Spot::default()).collect();
    items.push(placing.outline(grid).stroked(Colour::GREY, 1.0).into());
    let ring = |(word, run): (usize, Run)| {
        placing
            .ring(run)
            .stroked(Colour::Rgb(RING_COLOURS[word % RING_COLOURS.len()]), 1.4)
            .into()
    };
    items.extend(solution.runs().map(ring));
    for point in grid.points() {
        let style = Type::new(PREVIEW_CELL * 0.5);
        let style = if solution.is_covered(point) {
            style.bold()
        } else {
            style.coloured(Colour::GREY)
        };
        let text = match grid[point] {
            Cell::HOLE => String::new(),
            cell => cell.to_string(),
        };
        items.push(placing.letter(point, &text, style));
    }
    let (right, bottom) = placing.at(grid.rows() as f32, grid.columns() as f32);
    let words = counted(analysis.words().len(), "word");
    let mut caption = format!("{} of {words} found", solution.runs().count());
    if analysis.list.is_scored() {
        caption += &format!(", {}", counted(solution.total, "point"));
    }
    items.push(Type::new(10.0).at((PREVIEW_MARGIN, bottom + 18.0), &caption));
    Page {
        size: PageSize {
            width: right.max(230.0) + 10.0,
            height: bottom + 28.0,
        },
        items,
        is_paper: false,
    }
}
