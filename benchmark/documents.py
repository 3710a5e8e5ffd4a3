"""Writes a list of paragraphs as a minimal document in each input format."""

import csv
import io
import re
import textwrap
import zipfile
from email.message import EmailMessage
from html import escape

OFFICE_SCHEMAS = "http://schemas.openxmlformats.org"
RELATIONSHIP_TYPES = f"{OFFICE_SCHEMAS}/officeDocument/2006/relationships"
PARAGRAPHS_PER_PART = 10
PDF_LINES_PER_PAGE = 55


def split_into_parts(items, part_size=PARAGRAPHS_PER_PART):
    return [items[first : first + part_size] for first in range(0, len(items), part_size)]


def format_each(template, paragraphs):
    return "".join(template.format(escape(paragraph)) for paragraph in paragraphs)


def create_zip(entries):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in entries.items():
            archive.writestr(name, content, zipfile.ZIP_STORED if name == "mimetype" else zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def format_relationships(relationship_type, targets):
    relationships = "".join(
        f'<Relationship Id="r{index}" Type="{RELATIONSHIP_TYPES}/{relationship_type}" Target="{target}"/>'
        for index, target in enumerate(targets)
    )
    return f'<Relationships xmlns="{OFFICE_SCHEMAS}/package/2006/relationships">{relationships}</Relationships>'


def create_office_package(main_part, entries):
    content_types = f'<Types xmlns="{OFFICE_SCHEMAS}/package/2006/content-types"/>'
    root = format_relationships("officeDocument", [main_part])
    return create_zip({"[Content_Types].xml": content_types, "_rels/.rels": root} | entries)


def create_text(paragraphs):
    return "\n\n".join(paragraphs).encode()


def create_html(paragraphs):
    body = format_each("<p>{}</p>", paragraphs)
    return f'<html xmlns="http://www.w3.org/1999/xhtml"><body><article>{body}</article></body></html>'.encode()


def create_docx(paragraphs):
    body = format_each("<w:p><w:r><w:t>{}</w:t></w:r></w:p>", paragraphs)
    namespace = f"{OFFICE_SCHEMAS}/wordprocessingml/2006/main"
    document = f'<w:document xmlns:w="{namespace}"><w:body>{body}</w:body></w:document>'
    return create_office_package("word/document.xml", {"word/document.xml": document})


def create_pptx(paragraphs):
    namespaces = (
        f'xmlns:p="{OFFICE_SCHEMAS}/presentationml/2006/main" '
        f'xmlns:a="{OFFICE_SCHEMAS}/drawingml/2006/main" xmlns:r="{RELATIONSHIP_TYPES}"'
    )
    slides = {
        f"slides/slide{index}.xml": f"<p:sld {namespaces}><p:cSld><p:spTree><p:sp><p:txBody>"
        + format_each("<a:p><a:r><a:t>{}</a:t></a:r></a:p>", part)
        + "</p:txBody></p:sp></p:spTree></p:cSld></p:sld>"
        for index, part in enumerate(split_into_parts(paragraphs))
    }
    slide_ids = "".join(f'<p:sldId id="{256 + index}" r:id="r{index}"/>' for index in range(len(slides)))
    entries = slides | {
        "presentation.xml": f"<p:presentation {namespaces}><p:sldIdLst>{slide_ids}</p:sldIdLst></p:presentation>",
        "_rels/presentation.xml.rels": format_relationships("slide", slides),
    }
    return create_office_package("ppt/presentation.xml", {f"ppt/{name}": xml for name, xml in entries.items()})


def create_odt(paragraphs):
    prefix = "urn:oasis:names:tc:opendocument:xmlns"
    content = (
        f'<office:document-content xmlns:office="{prefix}:office:1.0" xmlns:text="{prefix}:text:1.0">'
        f"<office:body><office:text>{format_each('<text:p>{}</text:p>', paragraphs)}</office:text></office:body>"
        "</office:document-content>"
    )
    return create_zip({"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": content})


def create_epub(paragraphs):
    chapters = {f"c{index}.xhtml": create_html(part) for index, part in enumerate(split_into_parts(paragraphs, 50))}
    manifest = format_each('<item id="{0}" href="{0}" media-type="application/xhtml+xml"/>', chapters)
    spine = format_each('<itemref idref="{}"/>', chapters)
    metadata = {
        "mimetype": "application/epub+zip",
        "META-INF/container.xml": '<container xmlns="urn:oasis:names:tc:opendocument:xmlns:container">'
        '<rootfiles><rootfile full-path="book.opf" media-type="application/oebps-package+xml"/></rootfiles></container>',
        "book.opf": '<package xmlns="http://www.idpf.org/2007/opf">'
        f"<metadata/><manifest>{manifest}</manifest><spine>{spine}</spine></package>",
    }
    return create_zip(metadata | chapters)


def create_rtf(paragraphs):
    body = "".join(re.sub(r"[\\{}]", r"\\\g<0>", paragraph) + "\\par\n" for paragraph in paragraphs)
    return f"{{\\rtf1\\ansi {body}}}".encode("cp1252", "replace")


def create_pdf(paragraphs):
    lines = [line for paragraph in paragraphs for line in [*textwrap.wrap(paragraph, 95), ""]]
    pages = split_into_parts([re.sub(r"[\\()]", r"\\\g<0>", line) for line in lines], PDF_LINES_PER_PAGE)
    page_references = " ".join(f"{4 + 2 * index} 0 R" for index in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Count {len(pages)}/Kids[{page_references}]/MediaBox[0 0 612 792]/Resources<</Font<</F 3 0 R>>>>>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>",
    ]
    for page in pages:
        stream = "BT /F 10 Tf 12 TL 72 732 Td " + "".join(f"({line})'\n" for line in page) + "ET"
        objects.append(f"<</Type/Page/Parent 2 0 R/Contents {len(objects) + 2} 0 R>>")
        objects.append(f"<</Length {len(stream)}>>stream\n{stream}\nendstream")
    content, cross_references = "%PDF-1.4\n", "0000000000 65535 f \n"
    for number, body in enumerate(objects, start=1):
        cross_references += f"{len(content):010} 00000 n \n"
        content += f"{number} 0 obj\n{body}\nendobj\n"
    size = len(objects) + 1
    trailer = f"trailer\n<</Size {size}/Root 1 0 R>>\nstartxref\n{len(content)}\n%%EOF\n"
    return f"{content}xref\n0 {size}\n{cross_references}{trailer}".encode("cp1252", "replace")


def create_eml(paragraphs):
    message = EmailMessage()
    message["From"] = "desk@example.org"
    message["Subject"] = "News"
    message["Date"] = "Mon, 14 Apr 2031 09:00:00 +0000"
    message.set_content("\n\n".join(paragraphs))
    return message.as_bytes()


def create_mbox(paragraphs):
    separator = b"From desk@example.org Mon Apr 14 09:00:00 2031\n"
    messages = (create_eml(part).replace(b"\nFrom ", b"\n>From ") for part in split_into_parts(paragraphs))
    return b"".join(separator + message + b"\n" for message in messages)


def format_cues(paragraphs, decimal_separator):
    def format_time(seconds):
        return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}{decimal_separator}000"

    return "".join(
        f"{index + 1}\n{format_time(3 * index)} --> {format_time(3 * index + 3)}\n{line}\n\n"
        for index, line in enumerate(textwrap.wrap(" ".join(paragraphs), 60))
    )


def create_vtt(paragraphs):
    return f"WEBVTT\n\n{format_cues(paragraphs, '.')}".encode()


def create_srt(paragraphs):
    return format_cues(paragraphs, ",").encode()


def create_csv(paragraphs):
    buffer = io.StringIO()
    csv.writer(buffer).writerows([("id", "text"), *enumerate(map(" ".join, split_into_parts(paragraphs)))])
    return buffer.getvalue().encode()


WRITERS = {
    "txt": create_text,
    "html": create_html,
    "md": create_text,
    "pdf": create_pdf,
    "docx": create_docx,
    "pptx": create_pptx,
    "odt": create_odt,
    "rtf": create_rtf,
    "epub": create_epub,
    "eml": create_eml,
    "mbox": create_mbox,
    "vtt": create_vtt,
    "srt": create_srt,
    "csv": create_csv,
}
