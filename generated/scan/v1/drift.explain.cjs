// Generated from schemas/ by `npx nx run contracts:generate`. Do not edit.
var h=Object.defineProperty;var w=Object.getOwnPropertyDescriptor;var I=Object.getOwnPropertyNames;var $=Object.prototype.hasOwnProperty;var q=(d,l)=>{for(var f in l)h(d,f,{get:l[f],enumerable:!0})},E=(d,l,f,a)=>{if(l&&typeof l=="object"||typeof l=="function")for(let c of I(l))!$.call(d,c)&&c!==f&&h(d,c,{get:()=>l[c],enumerable:!(a=w(l,
c))||a.enumerable});return d};var K=d=>E(h({},"__esModule",{value:!0}),d);var V={};q(V,{unions:()=>P,validate:()=>F,wordings:()=>U});module.exports=K(V);var b=(d,l,f)=>l<=d&&d<=f;var u=d=>T(d)?`.${d}`:`[${JSON.stringify(d)}]`,T=d=>B(d)===!1&&/^[a-zA-Z_$][a-zA-Z_$0-9]*$/g.test(d),B=d=>Z.has(d),Z=new Set(["break","case","catch","class","const","continue","debugger","default","de\
lete","do","else","enum","export","extends","false","finally","for","function","if","import","in","instanceof","new","null","return","super","switch","this","throw","true","try","typeof","var","void",
"while","with"]);var S=d=>{let l=f=>{if(d.length===0)return!0;let a=d[d.length-1].path;return f.length>a.length||a.substring(0,f.length)!==f};return(f,a)=>(f&&l(a.path)&&(a.value===void 0&&(a.description??=["The value\
 at this path is `undefined`.","",`Please fill the \`${a.expected}\` typed value next time.`].join(`
`)),d.push(a)),!1)};var O=d=>Object.assign(d,{"~standard":{version:1,vendor:"typia",validate:l=>{let f=d(l);return f.success?{value:f.data}:{issues:f.errors.map(a=>({message:`expected ${a.expected}, got ${a.value}`,path:L(
a.path)}))}}}}),g;(function(d){d[d.Start=0]="Start",d[d.Property=1]="Property",d[d.StringKey=2]="StringKey",d[d.NumberKey=3]="NumberKey"})(g||(g={}));var L=d=>{if(!d.startsWith("$input"))throw new Error(
`Invalid path: ${JSON.stringify(d)}`);let l=[],f="",a=g.Start,c=5;for(;c<d.length-1;){c++;let m=d[c];if(a===g.Property?m==="."||m==="["?(l.push({key:f}),a=g.Start):c===d.length-1?(f+=m,l.push({key:f}),
c++,a=g.Start):f+=m:a===g.StringKey?m==='"'?(l.push({key:JSON.parse(f+m)}),c+=2,a=g.Start):m==="\\"?(f+=d[c],c++,f+=d[c]):f+=m:a===g.NumberKey&&(m==="]"?(l.push({key:Number.parseInt(f)}),c++,a=g.Start):
f+=m),a===g.Start&&c<d.length-1){let v=d[c];if(f="",v==="[")d[c+1]==='"'?(a=g.StringKey,c++,f='"'):a=g.NumberKey;else if(v===".")a=g.Property;else throw new Error("Unreachable: pointer points invalid \
character")}}if(a!==g.Start)throw new Error(`Failed to parse path: ${JSON.stringify(d)}`);return l};var k=/^qsr1-[a-f0-9]{24}$/u,R=/^[A-Z][A-Z0-9_]*$/u,F=(()=>{let d=(e,s=!0)=>e.version===1&&typeof e.scope=="object"&&e.scope!==null&&l(e.scope,s)&&typeof e.logs=="number"&&Number.isInteger(e.logs)&&e.
logs>=0&&e.logs<=9007199254740991&&Array.isArray(e.drift)&&e.drift.every((r,o)=>typeof r=="object"&&r!==null&&c(r,s))&&typeof e.omitted=="number"&&Number.isInteger(e.omitted)&&e.omitted>=0&&e.omitted<=
9007199254740991&&Object.keys(e).length===5,l=(e,s=!0)=>(e.workspace===null||typeof e.workspace=="string")&&(e.since===null||typeof e.since=="number"&&Number.isInteger(e.since)&&e.since>=-9007199254740991&&
e.since<=9007199254740991)&&(e.until===null||typeof e.until=="number"&&Number.isInteger(e.until)&&e.until>=-9007199254740991&&e.until<=9007199254740991)&&Array.isArray(e.ignorable)&&e.ignorable.every(
(r,o)=>typeof r=="string")&&Array.isArray(e.sources)&&e.sources.every((r,o)=>typeof r=="object"&&r!==null&&f(r,s))&&typeof e.outOfScope=="number"&&Number.isInteger(e.outOfScope)&&e.outOfScope>=0&&e.outOfScope<=
9007199254740991&&Object.keys(e).length===6,f=(e,s=!0)=>(e.kind==="dsh"||e.kind==="pi"||e.kind==="executions")&&typeof e.origin=="string"&&(e.folder===void 0||typeof e.folder=="string")&&(e.state==="f\
ound"||e.state==="missing"||e.state==="unreadable")&&typeof e.logs=="number"&&Number.isInteger(e.logs)&&e.logs>=0&&e.logs<=9007199254740991&&Array.isArray(e.diagnostics)&&e.diagnostics.every((r,o)=>typeof r==
"object"&&r!==null&&a(r,s))&&b(Object.keys(e).length,5,6)&&Object.keys(e).every(r=>{if(["kind","origin","folder","state","logs","diagnostics"].some(n=>r===n))return!0;let o=e[r];return!1}),a=(e,s=!0)=>typeof e.
code=="string"&&R.test(e.code)&&(e.kind==="defect"||e.kind==="loss"||e.kind==="open"||e.kind==="note")&&typeof e.message=="string"&&(e.offset===void 0||typeof e.offset=="number"&&Number.isInteger(e.offset)&&
e.offset>=0&&e.offset<=9007199254740991)&&(e.endOffset===void 0||typeof e.endOffset=="number"&&Number.isInteger(e.endOffset)&&e.endOffset>=0&&e.endOffset<=9007199254740991)&&(e.line===void 0||typeof e.
line=="number"&&Number.isInteger(e.line)&&e.line>=1&&e.line<=9007199254740991)&&(e.seq===void 0||typeof e.seq=="number"&&Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991)&&(e.path===void 0||
typeof e.path=="string")&&(e.name===void 0||typeof e.name=="string")&&(e.count===void 0||typeof e.count=="number"&&Number.isInteger(e.count)&&e.count>=1&&e.count<=9007199254740991)&&b(Object.keys(e).length,
3,10)&&Object.keys(e).every(r=>{if(["code","kind","message","offset","endOffset","line","seq","path","name","count"].some(n=>r===n))return!0;let o=e[r];return!1}),c=(e,s=!0)=>(e.host==="dsh"||e.host===
"pi")&&(e.format===null||typeof e.format=="number"&&Number.isInteger(e.format)&&e.format>=0&&e.format<=9007199254740991)&&(e.kind==="unknown-type"||e.kind==="unknown-field"||e.kind==="changed-field")&&
typeof e.type=="string"&&(e.field===null||typeof e.field=="string")&&typeof e.count=="number"&&Number.isInteger(e.count)&&e.count>=1&&e.count<=9007199254740991&&typeof e.logs=="number"&&Number.isInteger(
e.logs)&&e.logs>=1&&e.logs<=9007199254740991&&typeof e.example=="string"&&k.test(e.example)&&Object.keys(e).length===8,m=(e,s,r=!0)=>[e.version===1||t(r,{path:s+".version",expected:"1",value:e.version}),
(typeof e.scope=="object"&&e.scope!==null||t(r,{path:s+".scope",expected:"Scope",value:e.scope}))&&v(e.scope,s+".scope",r)||t(r,{path:s+".scope",expected:"Scope",value:e.scope}),typeof e.logs=="number"&&
(Number.isInteger(e.logs)&&e.logs>=0&&e.logs<=9007199254740991||t(r,{path:s+".logs",expected:"number & Rule0",value:e.logs}))||t(r,{path:s+".logs",expected:"(number & Rule0)",value:e.logs}),(Array.isArray(
e.drift)||t(r,{path:s+".drift",expected:"Array<__type>",value:e.drift}))&&e.drift.map((o,n)=>(typeof o=="object"&&o!==null||t(r,{path:s+".drift["+n+"]",expected:"__type",value:o}))&&j(o,s+".drift["+n+
"]",r)||t(r,{path:s+".drift["+n+"]",expected:"__type",value:o})).every(o=>o)||t(r,{path:s+".drift",expected:"Array<__type>",value:e.drift}),typeof e.omitted=="number"&&(Number.isInteger(e.omitted)&&e.
omitted>=0&&e.omitted<=9007199254740991||t(r,{path:s+".omitted",expected:"number & Rule0",value:e.omitted}))||t(r,{path:s+".omitted",expected:"(number & Rule0)",value:e.omitted}),Object.keys(e).length===
5||r===!1||Object.keys(e).map(o=>{if(["version","scope","logs","drift","omitted"].some(y=>o===y))return!0;let n=e[o];return n===void 0?!0:t(r,{path:s+u(o),expected:"undefined",value:n,description:[`Th\
e property \`${o}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(o=>o)].every(o=>o),v=(e,s,r=!0)=>[e.workspace===null||typeof e.workspace=="string"||t(r,{path:s+".workspace",expected:"(null | string)",value:e.workspace}),e.since===null||typeof e.since==
"number"&&(Number.isInteger(e.since)&&e.since>=-9007199254740991&&e.since<=9007199254740991||t(r,{path:s+".since",expected:"number & Rule3",value:e.since}))||t(r,{path:s+".since",expected:"((number & \
Rule3) | null)",value:e.since}),e.until===null||typeof e.until=="number"&&(Number.isInteger(e.until)&&e.until>=-9007199254740991&&e.until<=9007199254740991||t(r,{path:s+".until",expected:"number & Rul\
e3",value:e.until}))||t(r,{path:s+".until",expected:"((number & Rule3) | null)",value:e.until}),(Array.isArray(e.ignorable)||t(r,{path:s+".ignorable",expected:"Array<string>",value:e.ignorable}))&&e.ignorable.
map((o,n)=>typeof o=="string"||t(r,{path:s+".ignorable["+n+"]",expected:"string",value:o})).every(o=>o)||t(r,{path:s+".ignorable",expected:"Array<string>",value:e.ignorable}),(Array.isArray(e.sources)||
t(r,{path:s+".sources",expected:"Array<Source>",value:e.sources}))&&e.sources.map((o,n)=>(typeof o=="object"&&o!==null||t(r,{path:s+".sources["+n+"]",expected:"Source",value:o}))&&A(o,s+".sources["+n+
"]",r)||t(r,{path:s+".sources["+n+"]",expected:"Source",value:o})).every(o=>o)||t(r,{path:s+".sources",expected:"Array<Source>",value:e.sources}),typeof e.outOfScope=="number"&&(Number.isInteger(e.outOfScope)&&
e.outOfScope>=0&&e.outOfScope<=9007199254740991||t(r,{path:s+".outOfScope",expected:"number & Rule0",value:e.outOfScope}))||t(r,{path:s+".outOfScope",expected:"(number & Rule0)",value:e.outOfScope}),Object.
keys(e).length===6||r===!1||Object.keys(e).map(o=>{if(["workspace","since","until","ignorable","sources","outOfScope"].some(y=>o===y))return!0;let n=e[o];return n===void 0?!0:t(r,{path:s+u(o),expected:"\
undefined",value:n,description:[`The property \`${o}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(o=>o)].every(o=>o),A=(e,s,r=!0)=>[e.kind==="dsh"||e.kind==="pi"||e.kind==="executions"||t(r,{path:s+".kind",expected:'("dsh" | "executions" | "pi")',value:e.kind}),typeof e.origin=="strin\
g"||t(r,{path:s+".origin",expected:"string",value:e.origin}),e.folder===void 0||typeof e.folder=="string"||t(r,{path:s+".folder",expected:"(string | undefined)",value:e.folder}),e.state==="found"||e.state===
"missing"||e.state==="unreadable"||t(r,{path:s+".state",expected:'("found" | "missing" | "unreadable")',value:e.state}),typeof e.logs=="number"&&(Number.isInteger(e.logs)&&e.logs>=0&&e.logs<=9007199254740991||
t(r,{path:s+".logs",expected:"number & Rule0",value:e.logs}))||t(r,{path:s+".logs",expected:"(number & Rule0)",value:e.logs}),(Array.isArray(e.diagnostics)||t(r,{path:s+".diagnostics",expected:"Array<\
Diagnostic>",value:e.diagnostics}))&&e.diagnostics.map((o,n)=>(typeof o=="object"&&o!==null||t(r,{path:s+".diagnostics["+n+"]",expected:"Diagnostic",value:o}))&&x(o,s+".diagnostics["+n+"]",r)||t(r,{path:s+
".diagnostics["+n+"]",expected:"Diagnostic",value:o})).every(o=>o)||t(r,{path:s+".diagnostics",expected:"Array<Diagnostic>",value:e.diagnostics}),Object.keys(e).length===5||r===!1||Object.keys(e).map(
o=>{if(["kind","origin","folder","state","logs","diagnostics"].some(y=>o===y))return!0;let n=e[o];return n===void 0?!0:t(r,{path:s+u(o),expected:"undefined",value:n,description:[`The property \`${o}\` \
is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(o=>o)].every(o=>o),x=(e,s,r=!0)=>[typeof e.code=="string"&&(R.test(e.code)||t(r,{path:s+".code",expected:"string & Rule4",value:e.code}))||t(r,{path:s+".code",expected:"(string & Rule4)",
value:e.code}),e.kind==="defect"||e.kind==="loss"||e.kind==="open"||e.kind==="note"||t(r,{path:s+".kind",expected:'("defect" | "loss" | "note" | "open")',value:e.kind}),typeof e.message=="string"||t(r,
{path:s+".message",expected:"string",value:e.message}),e.offset===void 0||typeof e.offset=="number"&&(Number.isInteger(e.offset)&&e.offset>=0&&e.offset<=9007199254740991||t(r,{path:s+".offset",expected:"\
number & Rule0",value:e.offset}))||t(r,{path:s+".offset",expected:"((number & Rule0) | undefined)",value:e.offset}),e.endOffset===void 0||typeof e.endOffset=="number"&&(Number.isInteger(e.endOffset)&&
e.endOffset>=0&&e.endOffset<=9007199254740991||t(r,{path:s+".endOffset",expected:"number & Rule0",value:e.endOffset}))||t(r,{path:s+".endOffset",expected:"((number & Rule0) | undefined)",value:e.endOffset}),
e.line===void 0||typeof e.line=="number"&&(Number.isInteger(e.line)&&e.line>=1&&e.line<=9007199254740991||t(r,{path:s+".line",expected:"number & Rule1",value:e.line}))||t(r,{path:s+".line",expected:"(\
(number & Rule1) | undefined)",value:e.line}),e.seq===void 0||typeof e.seq=="number"&&(Number.isInteger(e.seq)&&e.seq>=0&&e.seq<=9007199254740991||t(r,{path:s+".seq",expected:"number & Rule0",value:e.
seq}))||t(r,{path:s+".seq",expected:"((number & Rule0) | undefined)",value:e.seq}),e.path===void 0||typeof e.path=="string"||t(r,{path:s+".path",expected:"(string | undefined)",value:e.path}),e.name===
void 0||typeof e.name=="string"||t(r,{path:s+".name",expected:"(string | undefined)",value:e.name}),e.count===void 0||typeof e.count=="number"&&(Number.isInteger(e.count)&&e.count>=1&&e.count<=9007199254740991||
t(r,{path:s+".count",expected:"number & Rule1",value:e.count}))||t(r,{path:s+".count",expected:"((number & Rule1) | undefined)",value:e.count}),Object.keys(e).length===3||r===!1||Object.keys(e).map(o=>{
if(["code","kind","message","offset","endOffset","line","seq","path","name","count"].some(y=>o===y))return!0;let n=e[o];return n===void 0?!0:t(r,{path:s+u(o),expected:"undefined",value:n,description:[
`The property \`${o}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(o=>o)].every(o=>o),j=(e,s,r=!0)=>[e.host==="dsh"||e.host==="pi"||t(r,{path:s+".host",expected:'("dsh" | "pi")',value:e.host}),e.format===null||typeof e.format=="number"&&(Number.isInteger(
e.format)&&e.format>=0&&e.format<=9007199254740991||t(r,{path:s+".format",expected:"number & Rule0",value:e.format}))||t(r,{path:s+".format",expected:"((number & Rule0) | null)",value:e.format}),e.kind===
"unknown-type"||e.kind==="unknown-field"||e.kind==="changed-field"||t(r,{path:s+".kind",expected:'("changed-field" | "unknown-field" | "unknown-type")',value:e.kind}),typeof e.type=="string"||t(r,{path:s+
".type",expected:"string",value:e.type}),e.field===null||typeof e.field=="string"||t(r,{path:s+".field",expected:"(null | string)",value:e.field}),typeof e.count=="number"&&(Number.isInteger(e.count)&&
e.count>=1&&e.count<=9007199254740991||t(r,{path:s+".count",expected:"number & Rule1",value:e.count}))||t(r,{path:s+".count",expected:"(number & Rule1)",value:e.count}),typeof e.logs=="number"&&(Number.
isInteger(e.logs)&&e.logs>=1&&e.logs<=9007199254740991||t(r,{path:s+".logs",expected:"number & Rule1",value:e.logs}))||t(r,{path:s+".logs",expected:"(number & Rule1)",value:e.logs}),typeof e.example==
"string"&&(k.test(e.example)||t(r,{path:s+".example",expected:"string & Rule2",value:e.example}))||t(r,{path:s+".example",expected:"(string & Rule2)",value:e.example}),Object.keys(e).length===8||r===!1||
Object.keys(e).map(o=>{if(["host","format","kind","type","field","count","logs","example"].some(y=>o===y))return!0;let n=e[o];return n===void 0?!0:t(r,{path:s+u(o),expected:"undefined",value:n,description:[
`The property \`${o}\` is not defined in the object type.`,"","Please remove the property next time."].join(`
`)})}).every(o=>o)].every(o=>o),N=(e,s=!0)=>typeof e=="object"&&e!==null&&d(e,!0),i,t;return O(e=>{if(N(e)===!1){i=[],t=S(i),((r,o,n=!0)=>(typeof r=="object"&&r!==null||t(!0,{path:o+"",expected:"Drift\
Report",value:r}))&&m(r,o+"",!0)||t(!0,{path:o+"",expected:"DriftReport",value:r}))(e,"$input",!0);let s=i.length===0;return s?{success:s,data:e}:{success:s,errors:i,data:e}}return{success:!0,data:e}})})(),
P={},U={Rule0:"an integer (at least 0, at most 9007199254740991)",Rule1:"an integer (at least 1, at most 9007199254740991)",Rule2:"a string (matching ^qsr1-[a-f0-9]{24}$)",Rule3:"an integer (at least \
-9007199254740991, at most 9007199254740991)",Rule4:"a string (matching ^[A-Z][A-Z0-9_]*$)"};
