/* Boost's R-tree behind the quadtree's calls. It has a file to itself as it is slow to compile. */
#include "bench/rtree.h"

#define BOOST_ALLOW_DEPRECATED_HEADERS
#include <boost/geometry.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/iterator/function_output_iterator.hpp>
#include <utility>
#include <variant>
#include <vector>

namespace
{
namespace geometry = boost::geometry;

using Point = geometry::model::point<int32_t, 2, geometry::cs::cartesian>;
using Box = geometry::model::box<Point>;
using Value = std::pair<Box, uint32_t>;
template <typename Parameters> using Tree = geometry::index::rtree<Value, Parameters>;

/* The R* trees come first. */
using Index = std::variant<Tree<geometry::index::rstar<8>>, Tree<geometry::index::rstar<16>>,
                           Tree<geometry::index::rstar<64>>, Tree<geometry::index::quadratic<16>>,
                           Tree<geometry::index::linear<16>>, Tree<geometry::index::linear<32>>>;
static_assert(std::variant_size_v<Index> == RTREE_KINDS);

template <size_t Kind = 0> Index empty_index(size_t kind)
{
    if constexpr (Kind + 1 < RTREE_KINDS)
        if (kind != Kind)
            return empty_index<Kind + 1>(kind);
    return Index(std::in_place_index<Kind>);
}

/* Boost adds coordinates to find a centre. With the world centred on 0, the sum fits 32 bits. */
constexpr int32_t CENTRE = 1 << 30;

Point to_point(int32_t x, int32_t y)
{
    return {x - CENTRE, y - CENTRE};
}

Box to_box(gr_rect rect)
{
    return {to_point(rect.x, rect.y), to_point(rect.x + rect.w - 1, rect.y + rect.h - 1)};
}

int64_t area(const Box &box)
{
    return int64_t{box.max_corner().get<0>() - box.min_corner().get<0>() + 1} *
           (box.max_corner().get<1>() - box.min_corner().get<1>() + 1);
}

template <typename Place, typename Visit>
size_t visit_touching(const Index &index, const Place &place, Visit visit)
{
    return std::visit(
        [&](const auto &tree) -> size_t {
            return tree.query(geometry::index::intersects(place),
                              boost::make_function_output_iterator(visit));
        },
        index);
}
} // namespace

struct rtree {
    Index index;
};

rtree *rtree_packed(size_t kind, const gr_entry *entries, size_t count)
{
    std::vector<Value> values;
    for (size_t i = 0; i < count; i++)
        values.emplace_back(to_box(entries[i].rect), entries[i].id);
    rtree *tree = new rtree{empty_index(kind)};
    std::visit([&](auto &index) { index = std::decay_t<decltype(index)>(values); }, tree->index);
    return tree;
}

rtree *rtree_inserted(size_t kind, const gr_entry *entries, size_t count)
{
    rtree *tree = new rtree{empty_index(kind)};
    for (size_t i = 0; i < count; i++)
        std::visit(
            [&](auto &index) { index.insert(Value(to_box(entries[i].rect), entries[i].id)); },
            tree->index);
    return tree;
}

void rtree_free(rtree *tree)
{
    delete tree;
}

bool rtree_at(const rtree *tree, gr_point cell, uint32_t *id)
{
    std::pair<int64_t, uint32_t> best(INT64_MAX, 0);
    visit_touching(tree->index, to_point(cell.x, cell.y), [&](const Value &value) {
        best = std::min(best, std::make_pair(area(value.first), value.second));
    });
    *id = best.second;
    return best.first != INT64_MAX;
}

size_t rtree_list_at(const rtree *tree, gr_point cell, uint32_t *ids)
{
    return visit_touching(tree->index, to_point(cell.x, cell.y),
                          [&](const Value &value) { *ids++ = value.second; });
}

size_t rtree_list(const rtree *tree, gr_rect window, uint32_t *ids)
{
    return visit_touching(tree->index, to_box(window),
                          [&](const Value &value) { *ids++ = value.second; });
}
